import type { Cve } from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { actorDirectory } from '../actors/directory';
import { summaryOf } from '../actors/list';
import { prioritiesFor } from '../actors/priorities';
import { actorsOfReports } from '../reports/parts';
import { summariesOf } from '../reports/summaries';
import { readableReports } from '../reports/visibility';
import { readHistory } from './history';
import { findCve } from './records';
import { relatedCves } from './related';
import { affectedProductsOf, flatConfigurations, wireAffected, wireVendors } from './wireProducts';

const MOST_REPORTS = 200;

/** The actors of these reports, the most often named first. */
async function actorsIn(context: Context, reportIds: readonly number[]): Promise<Cve['actors']> {
  if (reportIds.length === 0 || !context.viewer.ability.can('view', 'dossier')) return [];
  const tags = [...(await actorsOfReports(context.db, reportIds)).values()]
    .flat()
    .map(({ tag }) => tag);
  const counts = new Map<string, number>();
  for (const tag of tags.sort()) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const directory = await actorDirectory(context.db);
  const priorities = await prioritiesFor(context);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([tag]) => directory.find(tag) ?? [])
    .map((actor) => summaryOf(actor, priorities));
}

export async function readCve(context: Context, typedId: string): Promise<Cve | null> {
  const { db } = context;
  may('view', 'cve')(context.viewer);
  const cve = await findCve(db, typedId);
  if (!cve) return null;
  const { cveId } = cve;

  const reports = await readableReports(context)
    .selectAll()
    .where('id', 'in', db.selectFrom('report_cves').select('report_id').where('cve_id', '=', cveId))
    .orderBy('published_at', 'desc')
    .orderBy('public_id')
    .limit(MOST_REPORTS)
    .execute();
  const reportIds = reports.map(({ id }) => id);
  const history = await readHistory(db, cve.id);
  const addedOn = (url: string): string | null =>
    history.find(({ changes }) =>
      changes.some(({ field, added }) => field === 'references' && added.includes(url)),
    )?.changedAt ?? null;
  const vendors = wireVendors(cve);
  return {
    ...cve,
    ...flatConfigurations(cve.configurations),
    affected: wireAffected(cve),
    affectedProducts: affectedProductsOf(cve),
    vendors,
    products: vendors.flatMap(({ products }) => products),
    cveVersion: String(1 + history.filter(({ source }) => source !== 'edit').length),
    history,
    related_cves: await relatedCves(context, cve, reportIds),
    metrics: cve.metrics.map((metric) => ({
      ...metric,
      type: metric.type ?? null,
      exploitabilityScore: metric.exploitabilityScore ?? null,
      impactScore: metric.impactScore ?? null,
    })),
    references: cve.references.map((reference) => ({
      ...reference,
      source: reference.source ?? null,
      date: addedOn(reference.url),
    })),
    reports: (await summariesOf(db, reports)).map((report) => ({
      id: report.id,
      documentId: report.reportId,
      title: report.title,
      description: report.summary,
      created: report.createdDate,
      allTags: report.tags,
      isOrganisationReport: report.isOrganisationReport,
    })),
    actors: await actorsIn(context, reportIds),
  };
}
