import { rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { digestOf, randomId } from '../../database/digests';
import { openSqlite } from '../../database/sqlite';
import { isDamage } from '../../database/storageFaults';
import { COLLECTIONS } from '../engine';
import { LAYOUTS } from '../layouts';

/** Raise it when the tokeniser, the tables below or what a document holds changes. */
const REVISION = 1;
export const FORMAT = digestOf(JSON.stringify([REVISION, LAYOUTS]));

// Keywords and numbers are stored by column, in chunks of consecutive ids, as the bytes of typed
// arrays: loading them is a copy. A keyword entry is `code << CHUNK_BITS | id within the chunk`.
export const CHUNK_BITS = 10;
export const CHUNK_SIZE = 1 << CHUNK_BITS;
export const MOST_CODES = 2 ** (32 - CHUNK_BITS);

/** Number columns that every collection has. A record exists where its tie-break does. */
export const TIE_BREAK = '_tie_break';
export const LENGTH = '_length';
export const PROMINENCE = '_prominence';

// The text arrives already split, so FTS5 is told to break at spaces and nowhere else.
const PUNCTUATION = String.raw`!"#$%&'()*+,-./:;<=>?@[\]^_${'`'}{|}~`;
const sqlText = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const TOKENIZER = sqlText(`ascii tokenchars ${sqlText(PUNCTUATION)}`);

/** Drops whatever is there, and gives the new index's id. */
export function createTables(database: Sqlite.Database): string {
  const id = randomId();
  const tables = ['about', 'collections', 'chunks', 'dictionary'].concat(
    COLLECTIONS.flatMap((collection) => [`${collection}_text`, `${collection}_terms`]),
  );
  for (const table of tables) database.exec(`drop table if exists ${table}`);
  database.exec(`
    create table about (format text not null, id text not null);
    create table collections (name text primary key, sequence integer not null);
    create table chunks (
      collection text not null, field text not null, chunk integer not null,
      sequence integer not null, data blob not null, unique (collection, field, chunk)
    );
    create table dictionary (
      collection text, field text, code integer, value text not null,
      primary key (collection, field, code), unique (collection, field, value)
    ) without rowid;
  `);
  database.prepare('insert into about values (?, ?)').run(FORMAT, id);
  for (const collection of COLLECTIONS) {
    database.exec(`
      insert into collections values ('${collection}', 0);
      create table ${collection}_terms (term text primary key) without rowid;
      create virtual table ${collection}_text using fts5 (
        ${Object.keys(LAYOUTS[collection].text).join(', ')}, frequency,
        content = '', contentless_delete = 1, tokenize = ${TOKENIZER}
      );
      insert into ${collection}_text (${collection}_text, rank) values ('hashsize', 16777216);
    `);
  }
  return id;
}

export function readIndexId(database: Sqlite.Database): string | undefined {
  if (!database.prepare("select 1 from sqlite_schema where name = 'about'").get()) return undefined;
  const select = database.prepare<[string], string>('select id from about where format = ?');
  return select.pluck().get(FORMAT);
}

/** Opens the index, and starts it afresh when it is new or of another format. */
export function openIndexFile(file: string): Sqlite.Database {
  const database = openSqlite(file);
  // A change leaves the queue once it is indexed, so a power cut must not undo the indexing.
  database.pragma('synchronous = FULL');
  if (!readIndexId(database)) {
    database.transaction(() => readIndexId(database) ?? createTables(database)).immediate();
  }
  return database;
}

/** Removes an index that is too damaged to open. Any other damage is found by whatever meets it. */
export function removeIfUnreadable(file: string, onDamage: () => void): void {
  const database = new Sqlite(file, { timeout: 120_000 });
  try {
    readIndexId(database);
    database.close();
  } catch (error) {
    database.close();
    if (!isDamage(error)) throw error;
    onDamage();
    for (const ending of ['-wal', '-shm', '']) rmSync(file + ending, { force: true });
  }
}

/** Copies an empty index over the file. Unlike dropping tables, that reads none of its damage. */
export async function emptyIndexFile(database: Sqlite.Database): Promise<void> {
  const empty = new Sqlite(':memory:');
  try {
    empty.pragma(`page_size = ${Number(database.pragma('page_size', { simple: true }))}`);
    createTables(empty);
    await empty.backup(database.name);
  } finally {
    empty.close();
  }
}

/** A copy, since a typed array must be aligned and a pooled buffer may not be. */
export function alignedBytes(data: Uint8Array): ArrayBuffer {
  return new Uint8Array(data).buffer;
}
