import { batchesOf } from '../database/batches';
import type { Installation } from '../installation';
import { settle } from '../settle';
import { drainQueue } from './catchUpIndex';
import { COLLECTIONS, EVERYTHING, type Collection } from './engine';
import { queueForIndexing } from './indexQueue';
import { restartIfStranger } from './restartIfStranger';
import { SOURCES } from './sources';

export interface Reindexed {
  readonly records: number;
  /** Documents whose record is gone. */
  readonly stale: number;
}

async function storedIds({ db }: Installation, collection: Collection): Promise<Set<number>> {
  const ids = new Set<number>();
  const table = db.selectFrom(SOURCES[collection].table).select('id').orderBy('id').limit(50_000);
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: { id: number }[] = await table.where('id', '>', after).execute();
    for (const { id } of rows) ids.add(id);
    after = rows.at(-1)?.id;
  }
  return ids;
}

/**
 * Writes every document anew, in place and through the queue, so that searches go on and a write
 * made meanwhile wins. One batch is queued at a time, and no user's change waits behind the rest.
 */
export async function reindex(
  installation: Installation,
  onProgress?: (recordsLeft: number) => void,
): Promise<Reindexed> {
  const { db, engine } = installation;
  const isEmptied = await restartIfStranger(installation);
  await drainQueue(installation, onProgress);

  const work = new Map<Collection, number[]>();
  const counts = { records: 0, stale: 0 };
  for (const collection of COLLECTIONS) {
    const page = { order: { kind: 'any' }, offset: 0, size: Infinity } as const;
    const indexed = await engine.search({
      collection,
      visible: EVERYTHING,
      query: EVERYTHING,
      page,
    });
    const stored = await storedIds(installation, collection);
    const stale = indexed.ids.filter((id) => !stored.has(id));
    counts.records += stored.size;
    counts.stale += stale.length;
    if (!isEmptied) work.set(collection, [...stale, ...stored]);
  }

  let left = counts.records + counts.stale;
  for (const [collection, ids] of work) {
    for (const batch of batchesOf(ids, SOURCES[collection].batchSize)) {
      await db.transaction().execute((trx) => queueForIndexing(trx, collection, batch));
      await drainQueue(installation, undefined, [collection]);
      onProgress?.((left -= batch.length));
    }
  }
  await settle(installation);
  return counts;
}
