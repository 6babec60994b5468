import { setImmediate as letOthersRun } from 'node:timers/promises';
import { raise } from '../database/counters';
import { readSetting, writeSetting } from '../database/settings';
import type { Database } from '../database/tables';
import type { Installation } from '../installation';
import { log } from '../monitoring/log';
import { isSearchOutage } from '../outage';
import { COLLECTIONS, type Collection } from './engine';
import { restartIfStranger } from './restartIfStranger';
import { SOURCES } from './sources';

/** Indexes the next batch of the queue, and gives its size. */
async function indexBatch(
  { db, indexWriter, now }: Installation,
  collection: Collection,
): Promise<number> {
  const { batchSize, documents } = SOURCES[collection];
  const entries = await db
    .selectFrom('index_queue')
    .select(['sequence', 'record_id'])
    .where('collection', '=', collection)
    .orderBy('sequence')
    .limit(batchSize)
    .execute();
  const sequence = entries.at(-1)?.sequence;
  if (sequence === undefined) return 0;

  const ids = entries.map((entry) => entry.record_id);
  await indexWriter.apply({
    collection,
    ids,
    documents: await documents(db, ids, now()),
    sequence,
  });
  await db.transaction().execute(async (trx) => {
    await trx
      .deleteFrom('index_queue')
      .where('collection', '=', collection)
      .where('sequence', '<=', sequence)
      .execute();
    if (sequence > Number(await readSetting(trx, 'index_sequence')))
      await writeSetting(trx, 'index_sequence', String(sequence));
    await raise(trx, 'index');
    if (collection === 'reports') await raise(trx, 'indexed_reports');
  });
  return entries.length;
}

/** Several processes may run this at once. */
export async function drainQueue(
  installation: Installation,
  onProgress?: (recordsLeft: number) => void,
  collections: readonly Collection[] = COLLECTIONS,
): Promise<void> {
  await restartIfStranger(installation);
  const queued = await installation.db
    .selectFrom('index_queue')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('collection', 'in', collections)
    .executeTakeFirstOrThrow();
  let left = queued.count;
  for (const collection of collections) {
    for (let size; (size = await indexBatch(installation, collection)) > 0; await letOthersRun()) {
      onProgress?.(Math.max(0, (left -= size)));
    }
  }
}

/** The installations whose indexing an outage has interrupted, until `resumeIndexing` takes it up. */
export const interrupted = new WeakSet<Database>();

/** Notes that the search server is away, and throws any other error. */
export function noteOutage(db: Database, error: unknown): void {
  if (!isSearchOutage(error)) throw error;
  if (!interrupted.has(db))
    log.warn(`${error.message}. Changes are kept, and a server indexes them once it is back.`);
  interrupted.add(db);
}

/** Drains the queue, or leaves it for later when the search server is away: the write itself stands. */
export async function catchUpIndex(...given: Parameters<typeof drainQueue>): Promise<void> {
  const [{ db }] = given;
  try {
    await drainQueue(...given);
  } catch (error) {
    noteOutage(db, error);
    // What processes keep in memory about the indexed records is out of date all the same.
    await raise(db, 'indexed_reports');
    await raise(db, 'index');
  }
}
