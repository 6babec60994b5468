import { closeSync, existsSync, fsyncSync, openSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Puts on the disk what a bulk load, in any process, has committed without waiting for it. */
export function syncRecords(file: string): void {
  if (!existsSync(`${file}-wal`)) return;
  // SQLite takes no lock on its log, so closing this descriptor releases none.
  const log = openSync(`${file}-wal`, 'r+');
  try {
    fsyncSync(log);
  } finally {
    closeSync(log);
  }
}

/** SQLite takes an empty file for a new database. The index is only made after the records. */
export function refuseEmptiedRecords(file: string, indexFile: string): void {
  if (existsSync(indexFile) && statSync(file, { throwIfNoEntry: false })?.size === 0)
    throw new Sqlite.SqliteError('the file is empty', 'SQLITE_CORRUPT');
}
