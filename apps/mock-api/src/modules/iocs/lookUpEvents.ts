import { LEVELS, type IocRow, type Level, type LookedUpIoc } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import type { Context } from '../../http/context';
import type { ExportedIoc, ExportedReport } from '../feeds/formats/exported';
import { mispEvent } from '../feeds/formats/mispEvent';
import { stixBundle } from '../feeds/formats/stix';
import { stixReportObjects } from '../feeds/formats/stixReport';
import { stableUuid } from '../feeds/formats/uuids';

interface LookUpEvent {
  readonly report: ExportedReport;
  readonly iocs: readonly ExportedIoc[];
  /** Its indicators come from the user's text, and no readable report calls them hostile. */
  readonly isUnmatched?: true;
}

const levelOf = (text: string | null): Level | undefined => LEVELS.find((level) => level === text);

/** Never the report's own UUID: importing an excerpt must not replace the whole from the feed. */
const uuidOf = (source: string, iocs: readonly ExportedIoc[]): string =>
  stableUuid('look-up', source, iocs.map(({ value }) => value).join('\n'));

/** Only the report's own values, as it has the report's marking and the user's text may be private. */
function excerptOf({ config }: Context, matches: readonly IocRow[]): LookUpEvent[] {
  const { report, tlp, date, source, priority = null, actors = [] } = matches[0] ?? {};
  if (!report || !tlp || !date) return [];
  const iocs = [...new Map(matches.map((match) => [match.signature, match])).values()].map(
    ({ type, signature: value, confidence, isBenign }) => ({
      ...{ type, value, isBenign },
      confidence: levelOf(confidence),
    }),
  );
  const excerpt: ExportedReport = {
    uuid: uuidOf(report.id, iocs),
    title: `IOC search: ${report.title}`,
    tlp,
    publishedAt: date,
    publisher: source ?? config.vendorName,
    priority: levelOf(priority),
    actorNames: actors.map(({ name }) => name),
  };
  return [{ report: excerpt, iocs }];
}

function unmatchedOf({ viewer, now }: Context, all: readonly LookedUpIoc[]): LookUpEvent[] {
  const iocs = all.flatMap(({ type, value, status, matches }): ExportedIoc[] =>
    type && value && matches.length === 0
      ? [{ type, value, confidence: 'Low', comment: status, isBenign: status === 'BENIGN' }]
      : [],
  );
  if (iocs.length === 0) return [];
  const publishedAt = now().toISOString();
  const report: ExportedReport = {
    uuid: uuidOf(`${viewer.organisation.publicId} ${publishedAt}`, iocs),
    title: 'IOC search: indicators without a match',
    tlp: 'AMBER+STRICT',
    publishedAt,
    publisher: viewer.organisation.name,
  };
  return [{ report, iocs, isUnmatched: true }];
}

function eventsOf(context: Context, iocs: readonly LookedUpIoc[]): LookUpEvent[] {
  const byReport = groupBy(
    iocs.flatMap(({ matches }) => matches),
    ({ report }) => report?.id,
  );
  return [
    ...[...byReport.values()].flatMap((matches) => excerptOf(context, matches)),
    ...unmatchedOf(context, iocs),
  ];
}

export function lookUpStix(context: Context, all: readonly LookedUpIoc[]): object {
  return stixBundle(
    eventsOf(context, all).flatMap(({ report, iocs, isUnmatched }) =>
      stixReportObjects(report, iocs).map((object) =>
        isUnmatched && String(object.indicator_types) === 'malicious-activity'
          ? { ...object, indicator_types: ['unknown'] }
          : object,
      ),
    ),
  );
}

/** In the form that MISP exports several events in. */
export function lookUpMisp(context: Context, all: readonly LookedUpIoc[]): object {
  const timestamp = Math.floor(context.now().getTime() / 1000);
  return {
    response: eventsOf(context, all).map(({ report, iocs }) => mispEvent(report, iocs, timestamp)),
  };
}
