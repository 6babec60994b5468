import { setImmediate as letOthersRun } from 'node:timers/promises';
import { raise } from '../database/counters';
import { readSetting, writeSetting } from '../database/settings';
import type { Database } from '../database/tables';
import type { Installation } from '../installation';
import { actorDocuments } from '../modules/actors/documents';
import { cveDocuments } from '../modules/cves/documents';
import { readAndAssessCves } from '../modules/exposure/assessCves';
import { reportDocuments } from '../modules/reports/documents';
import { sightingDocuments } from '../modules/sightings/documents';
import { COLLECTIONS, type Collection, type SearchDocument } from './engine';

interface Source {
  readonly table: 'dossiers' | 'reports' | 'sightings' | 'cves';
  readonly batchSize: number;
  readonly documents: (
    db: Database,
    ids: readonly number[],
    now: Date,
  ) => Promise<SearchDocument[]>;
}

const SOURCES: Record<Collection, Source> = {
  actors: { table: 'dossiers', batchSize: 500, documents: actorDocuments },
  reports: { table: 'reports', batchSize: 100, documents: reportDocuments },
  sightings: { table: 'sightings', batchSize: 5000, documents: sightingDocuments },
  cves: {
    table: 'cves',
    batchSize: 1000,
    documents: async (db, ids, now) => cveDocuments(await readAndAssessCves(db, ids, now)),
  },
};

/** An index that is lost, of another format or another folder's is made again from the records. */
async function restartIfStranger({ db, indexWriter }: Installation): Promise<void> {
  const isOurs = async (reader: Database): Promise<boolean> =>
    (await readSetting(reader, 'index_id')) === indexWriter.indexId;
  if (await isOurs(db)) return;
  await db.transaction().execute(async (trx) => {
    if (await isOurs(trx)) return;
    await indexWriter.clear();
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
    await writeSetting(trx, 'index_id', indexWriter.indexId);
  });
}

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
    await raise(trx, 'index');
  });
  return entries.length;
}

/** Several processes may run this at once. */
export async function catchUpIndex(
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
