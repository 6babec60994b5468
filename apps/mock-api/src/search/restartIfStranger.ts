import { readSetting, writeSetting } from '../database/settings';
import type { Database } from '../database/tables';
import type { Installation } from '../installation';
import { COLLECTIONS, type IndexWriter } from './engine';
import { queueEnds } from './indexQueue';
import { SOURCES } from './sources';

async function isOurs(db: Database, indexWriter: IndexWriter): Promise<boolean> {
  const { id, sequence } = await indexWriter.state();
  if (!id || (await readSetting(db, 'index_id')) !== id) return false;
  // After a restore of older records, the index would drop each new change as overtaken.
  // An entry goes from the queue to `index_sequence`, so they are read in that order.
  const { last } = await queueEnds(db);
  const done = await readSetting(db, 'index_sequence');
  return done === null || sequence <= Math.max(last, Number(done));
}

/**
 * An index that is lost, of another format, another installation's or ahead of the records is
 * emptied, and every record is queued. True when this call did so.
 */
export async function restartIfStranger({ db, indexWriter }: Installation): Promise<boolean> {
  if (await isOurs(db, indexWriter)) return false;
  return db.transaction().execute(async (trx) => {
    if (await isOurs(trx, indexWriter)) return false;
    await trx.deleteFrom('index_queue').execute();
    for (const collection of COLLECTIONS) {
      const everyRecord = trx
        .selectFrom(SOURCES[collection].table)
        .select(({ val }) => [val(collection).as('collection'), 'id'])
        .orderBy('id');
      await trx
        .insertInto('index_queue')
        .columns(['collection', 'record_id'])
        .expression(everyRecord)
        .execute();
    }
    await writeSetting(trx, 'index_filled_at', String((await queueEnds(trx)).last));
    await writeSetting(trx, 'index_sequence', '0');
    await indexWriter.clear();
    await writeSetting(trx, 'index_id', (await indexWriter.state()).id);
    return true;
  });
}
