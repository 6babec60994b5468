import { Kysely, sql } from 'kysely';
import { SIGNS_OF_USE } from '../backup/recordsFile';
import { copyRecords, type CopyOptions, type RowCounts } from '../database/copyRecords';
import { migrate } from '../database/migrate';
import { sqliteDialect } from '../database/sqliteDialect';
import type { Database, Tables } from '../database/tables';
import { untranslatedRefusal } from '../refusal';

/** The file is created or migrated if need be. */
async function withRecordsFile<Result>(
  file: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file, true) });
  try {
    await migrate(db);
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export async function isUsed(db: Database): Promise<boolean> {
  for (const rows of SIGNS_OF_USE) {
    const found = db.selectNoFrom(sql<boolean>`exists (select from ${sql.raw(rows)})`.as('isUsed'));
    if ((await found.executeTakeFirstOrThrow()).isUsed) return true;
  }
  return false;
}

export async function refuseUsedDatabase(db: Database): Promise<void> {
  if (await isUsed(db))
    throw untranslatedRefusal(
      'The database of FARWATCH_DATABASE_URL already holds data. Name an empty one.',
    );
}

/** Writes a cluster's records as the `records.db` of a data folder. */
export function saveRecords(db: Database, file: string): Promise<RowCounts> {
  return withRecordsFile(file, (saved) => copyRecords(db, saved));
}

/** Fills an empty cluster from a `records.db`, which is migrated first. */
export function loadRecords(
  file: string,
  db: Database,
  onTable?: CopyOptions['onTable'],
): Promise<RowCounts> {
  return withRecordsFile(file, (saved) =>
    copyRecords(saved, db, { check: refuseUsedDatabase, onTable }),
  );
}
