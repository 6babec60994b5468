import { batchesOf } from '../database/batches';
import { compiledOnce } from '../database/compiledOnce';
import type { Database } from '../database/tables';
import type { Collection } from './engine';

/** Call it in the transaction that adds, changes or deletes the records. */
export async function queueForIndexing(
  db: Database,
  collection: Collection,
  ids: Iterable<number>,
): Promise<void> {
  for (const batch of batchesOf(new Set(ids))) {
    // Whatever changes a CVE for the index may change what it claims of products.
    if (collection === 'cves') {
      await db.updateTable('cves').set({ is_assessed: 0 }).where('id', 'in', batch).execute();
    }
    // The entry moves to the end, since an indexer may already have read the old record.
    await db
      .deleteFrom('index_queue')
      .where('collection', '=', collection)
      .where('record_id', 'in', batch)
      .execute();
    await db
      .insertInto('index_queue')
      .values(batch.map((id) => ({ collection, record_id: id })))
      .execute();
  }
}

const anyEntry = compiledOnce((db) => db.selectFrom('index_queue').select('sequence').limit(1));

/** The sequences of the first and last entries, of one collection or of all. Zero when there is none. */
export async function queueEnds(
  db: Database,
  collection?: Collection,
): Promise<{ first: number; last: number }> {
  // Every search asks, and the queue is mostly empty.
  if ((await anyEntry(db)).length === 0) return { first: 0, last: 0 };
  const queue = db.selectFrom('index_queue').select('sequence').limit(1);
  const entries = collection ? queue.where('collection', '=', collection) : queue;
  const first = await entries.orderBy('sequence').executeTakeFirst();
  const last = first && (await entries.orderBy('sequence', 'desc').executeTakeFirst());
  return { first: first?.sequence ?? 0, last: last?.sequence ?? 0 };
}
