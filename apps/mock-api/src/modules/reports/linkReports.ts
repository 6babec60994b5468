import { setTimeout as sleep } from 'node:timers/promises';
import { actorNameKey } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import type { Database, Tables } from '../../database/tables';
import { queueForIndexing } from '../../search/indexQueue';
import { actorDirectory, type ActorDirectory } from '../actors/directory';
import { factsOf } from './facts';
import { actorsOfReports } from './parts';

const BATCH_SIZE = 100;
/** Long enough for another process, which polls for the write lock, to find it free. */
const PAUSE_MS = 10;

type Link = Tables['report_actors'];

export function linksOf(
  report: { id: number; title: string; markdown: string; facts: string },
  directory: ActorDirectory,
): Link[] {
  const mentions = directory.matcher.findMentions(`${report.title}\n\n${report.markdown}`);
  const linkTo = (tag: string, name: string, origin: string | null): Link => ({
    report_id: report.id,
    tag,
    name,
    origin,
    mentions: JSON.stringify(
      mentions.filter((mention) => mention.tag === tag).map((mention) => mention.name),
    ),
  });
  const links = new Map<string, Link>();
  const { actorNames, dismissedActors = [] } = factsOf(report);
  const dismissed = new Set(dismissedActors.map((name) => directory.named(name)));
  for (const name of actorNames) {
    const actor = directory.named(name);
    if (actor) links.set(actor.tag, linkTo(actor.tag, actor.name, actor.origin ?? null));
    else links.set(`?${actorNameKey(name)}`, linkTo(name, name, null));
  }
  for (const actor of mentions.flatMap(({ tag }) => directory.find(tag) ?? [])) {
    if (!dismissed.has(actor))
      links.set(actor.tag, linkTo(actor.tag, actor.name, actor.origin ?? null));
  }
  return [...new Map([...links.values()].map((link) => [link.tag, link])).values()];
}

const summarised = (links: readonly Link[] = []): string =>
  JSON.stringify(
    links.map(({ tag, name, origin, mentions }) => [tag, name, origin, mentions].join()).sort(),
  );

async function linkBatch(
  db: Database,
  ids: readonly number[],
  directory: ActorDirectory,
): Promise<void> {
  const reports = await db
    .selectFrom('reports')
    .innerJoin('report_texts as texts', 'texts.report_id', 'reports.id')
    .select(['id', 'title', 'facts', 'markdown'])
    .where('id', 'in', ids)
    .execute();
  const stored = await actorsOfReports(db, ids);
  for (const report of reports) {
    const links = linksOf(report, directory);
    if (summarised(links) === summarised(stored.get(report.id))) continue;
    await db.deleteFrom('report_actors').where('report_id', '=', report.id).execute();
    for (const batch of batchesOf(links))
      await db.insertInto('report_actors').values(batch).execute();
    await queueForIndexing(db, 'reports', [report.id]);
  }
  await db
    .updateTable('reports')
    .set({ linked_with: directory.namesDigest })
    .where('id', 'in', ids)
    .execute();
}

/** Links each report to the actors that it names, again whenever the actors' names have changed. */
export async function linkReports(db: Database): Promise<void> {
  const directory = await actorDirectory(db);
  const stale = await db
    .selectFrom('reports')
    .select('id')
    .where('linked_with', 'is distinct from', directory.namesDigest)
    .execute();
  for (const ids of batchesOf(
    stale.map(({ id }) => id),
    BATCH_SIZE,
  )) {
    await db.transaction().execute((trx) => linkBatch(trx, ids, directory));
    if (ids.length === BATCH_SIZE) await sleep(PAUSE_MS);
  }
}
