import type { Report } from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import { actorDirectory } from '../actors/directory';
import { mitreAttackOf, techniqueCatalogue } from '../actors/techniques';
import { canDelete } from './deletion';
import { factsOf } from './facts';
import { colleaguesFavouring } from './favourites';
import { canViewIocs, hostileHostsIn, iocsOf } from './indicators';
import { requireReport } from './lookUp';
import { actorsOfReports, textsOfReports } from './parts';
import { ratingsOf } from './ratings';
import { actorTagOf, summaryOf } from './summaries';
import type { Shelf } from './visibility';

const IOCS_SHOWN = 1000;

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
  const markdown = (await textsOfReports(db, [report.id])).get(report.id) ?? '';
  const favouriteUsers = await colleaguesFavouring(context, report.id);
  const favouritedBy = favouriteUsers.map((user) => user.id);

  return {
    ...summaryOf(report, links),
    ...(await ratingsOf(context, report.id)),
    markdownContent: markdown,
    hostileHosts: await hostileHostsIn(db, report, markdown),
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
    canViewIocs: canViewIocs(viewer, report),
    iocs: canViewIocs(viewer, report) ? await iocsOf(db, report, IOCS_SHOWN) : [],
    canDelete: canDelete(viewer, report),
    isFavourite: favouritedBy.includes(viewer.publicId),
    favouritedBy,
    favouriteUsers,
    fileName: report.file_name,
    fileType: file?.media_type ?? null,
  };
}
