import type { MispReport, ReportIoc } from '@farwatch/api-client/contract';
import { hostOf, parentDomains } from '@farwatch/domain';
import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { outsideSubscription } from '../../http/policy';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import type { Viewer } from '../accounts/viewer';
import { warninglists } from '../iocs/rows';
import { factsOf } from './facts';
import { findReport, requireReport } from './lookUp';
import type { ReportRow } from './summaries';

const NO_PERMISSION = say('reports:eventForbidden');
const WRITTEN_HOST = /[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)+/gu;

const isMispEvent = (report: ReportRow): boolean => factsOf(report).format === 'misp';

export function mayViewEvents({ ability }: Viewer): void {
  if (!ability.can('view', 'misp')) throw new Refusal('FORBIDDEN', NO_PERMISSION);
}

export function canViewIocs(viewer: Viewer, report: ReportRow): boolean {
  return !isMispEvent(report) || viewer.ability.can('view', 'misp');
}

export async function requireIocHolder(context: Context, id: string): Promise<ReportRow> {
  const report = await requireReport(context, id);
  if (isMispEvent(report)) mayViewEvents(context.viewer);
  return report;
}

export async function readMispReport(context: Context, id: string): Promise<MispReport> {
  const report = await findReport(context, id);
  if (!report || !isMispEvent(report)) throw outsideSubscription('misp');
  return { id: report.public_id, info: report.title };
}

/** In the source's order, from the one after the position `after`. */
export async function iocsOf(
  db: Database,
  report: ReportRow,
  limit: number,
  after = -1,
): Promise<(ReportIoc & { position: number })[]> {
  const iocs = await db
    .selectFrom('report_iocs')
    .selectAll()
    .where('report_id', '=', report.id)
    .where('position', '>', after)
    .orderBy('position')
    .limit(limit)
    .execute();
  const warningsOn = await warninglists(db);
  return iocs.map(({ position, value, original, type, comment, confidence, is_benign }) => ({
    position,
    originalValue: original ?? value,
    value,
    type,
    comment,
    confidence,
    isBenign: is_benign === 1,
    warnings: warningsOn({ type, value }),
  }));
}

/** The hosts of the report's indicators that its text names, itself or by a subdomain. */
export async function hostileHostsIn(
  db: Database,
  report: ReportRow,
  markdown: string,
): Promise<string[]> {
  const written = new Set<string>();
  for (const name of new Set(markdown.toLowerCase().match(WRITTEN_HOST))) {
    const host = hostOf({ type: 'url', value: name })?.value ?? name;
    for (const domain of [host, ...parentDomains(host)]) written.add(domain);
  }
  if (written.size === 0) return [];
  const iocs = await db
    .selectFrom('report_iocs')
    .select(['type', 'value'])
    .where('report_id', '=', report.id)
    .where('type', 'in', ['domain', 'ipv4', 'url'])
    .where('is_benign', '=', 0)
    .execute();
  const hosts = new Set(iocs.map((ioc) => hostOf(ioc)?.value ?? ioc.value));
  return [...written].filter((host) => hosts.has(host));
}
