import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Every row of every table in a data folder's records, in an order that storage does not affect. */
export function tablesIn(folder: string): Record<string, string[]> {
  const database = new Sqlite(join(folder, 'records.db'), { fileMustExist: true });
  const names = database.prepare<[], string>("select name from sqlite_schema where type = 'table'");
  const rowsOf = (name: string): string[] =>
    database
      .prepare(`select * from "${name}"`)
      .all()
      .map((row) => JSON.stringify(row))
      .sort();
  try {
    return Object.fromEntries(
      names
        .pluck()
        .all()
        .map((name) => [name, rowsOf(name)]),
    );
  } finally {
    database.close();
  }
}

/** The digest of each file under a folder, by its path. */
export function filesIn(folder: string): Record<string, string> {
  const digest = (path: string): string =>
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, digest(path)]),
  );
}
