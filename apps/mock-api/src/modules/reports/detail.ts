import type { Report } from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import { outsideSubscription } from '../../http/policy';
import { actorDirectory } from '../actors/directory';
import { mitreAttackOf, techniqueCatalogue } from '../actors/techniques';
import { factsOf } from './facts';
import { actorsOfReports, textsOfReports } from './parts';
import { actorTagOf, summaryOf, type ReportRow } from './summaries';
import { readableReports, type Shelf } from './visibility';

const IOCS_SHOWN = 1000;

export function findReport(
  context: Context,
  id: string,
  shelves?: readonly Shelf[],
): Promise<ReportRow | undefined> {
  return readableReports(context, shelves)
    .selectAll()
    .where('public_id', '=', id)
    .executeTakeFirst();
}

/** A missing report is refused like a withheld one, so that an id tells nothing. */
export async function requireReport(
  context: Context,
  id: string,
  shelves?: readonly Shelf[],
): Promise<ReportRow> {
  const report = await findReport(context, id, shelves);
  if (!report) throw outsideSubscription('report');
  return report;
}

export async function readReport(context: Context, id: string, shelf: Shelf): Promise<Report> {
  const { db, viewer } = context;
  const report = await requireReport(context, id, [shelf]);
  const facts = factsOf(report);
  const links = (await actorsOfReports(db, [report.id])).get(report.id) ?? [];
  const directory = await actorDirectory(db);
  const techniques = await techniqueCatalogue(db);
  const file = await db
    .selectFrom('report_files')
    .select('media_type')
    .where('report_id', '=', report.id)
    .executeTakeFirst();
  const readers = await db
    .selectFrom('report_subscriptions')
    .select('subscription_id')
    .where('report_id', '=', report.id)
    .execute();
  const iocs = await db
    .selectFrom('report_iocs')
    .selectAll()
    .where('report_id', '=', report.id)
    .orderBy('position')
    .limit(IOCS_SHOWN)
    .execute();

  return {
    ...summaryOf(report, links),
    markdownContent: (await textsOfReports(db, [report.id])).get(report.id) ?? '',
    isValid: true,
    subscriptions: viewer.subscriptions
      .filter((held) => readers.some((reader) => reader.subscription_id === held.id))
      .map(({ publicId, name }) => ({ id: publicId, value: name })),
    threatCategories: facts.categories,
    threatActorTags: links.map(actorTagOf),
    actors: links.flatMap(({ tag, name, mentions }) => {
      const actor = directory.find(tag);
      return actor
        ? [{ id: actor.id, tag, primaryName: name, mentions: JSON.parse(mentions) as string[] }]
        : [];
    }),
    sectorRelevances: facts.sectors,
    regionRelevances: facts.regions,
    mitreAttacks: facts.techniqueIds.map((techniqueId) => mitreAttackOf(techniqueId, techniques)),
    cveIds: facts.cveIds,
    iocs: iocs.map(({ value, original, type, comment, is_benign }) => ({
      originalValue: original ?? value,
      value,
      type,
      comment,
      isBenign: is_benign === 1,
    })),
    fileName: report.file_name,
    fileType: file?.media_type ?? null,
  };
}
