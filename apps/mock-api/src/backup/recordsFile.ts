import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { isDamage } from '../database/storageFaults';
import { codeOf } from '../import/files/failure';

function withFile<Result>(file: string, work: (database: Sqlite.Database) => Result): Result {
  const database = new Sqlite(file, { fileMustExist: true });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Copies the records as they stand at one moment. No writer waits for it, and nothing deleted comes along. */
export function snapshotRecords(from: string, to: string): void {
  withFile(from, (database) => database.prepare('vacuum into ?').run(to));
}

/** Null when the file is damaged. */
export function migrationsIn(file: string): number | null {
  if (!existsSync(file)) return 0;
  try {
    return withFile(file, (database) =>
      database.prepare("select 1 from sqlite_schema where name = 'migrations'").get()
        ? Number(database.prepare('select count(*) from migrations').pluck().get())
        : 0,
    );
  } catch (error) {
    if (isDamage(error)) return null;
    throw error;
  }
}

/** All else needs one of these first, or is made by setting a folder up. */
export const SIGNS_OF_USE = [
  'users',
  'organisations where is_vendor = 0',
  'reports',
  'sightings',
  'source_records',
  'audit_log where actor_email is not null',
];

/** A damaged file counts as holding data, since some may be saved from it. */
export function holdsRecords(file: string): boolean {
  if (migrationsIn(file) === 0) return false;
  try {
    return withFile(file, (database) =>
      SIGNS_OF_USE.some((rows) => database.prepare(`select 1 from ${rows} limit 1`).get()),
    );
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  }
}

/** Every connection to a file in WAL mode holds a shared lock, which the system frees on a crash. */
export function isOpenElsewhere(file: string): boolean {
  if (!existsSync(file)) return false;
  try {
    withFile(file, (database) => {
      database.pragma('busy_timeout = 0');
      database.pragma('locking_mode = exclusive');
      database.exec('begin exclusive; rollback');
    });
    return false;
  } catch (error) {
    if (isDamage(error)) return false;
    if (codeOf(error).startsWith('SQLITE_BUSY')) return true;
    throw error;
  }
}
