import Database from 'better-sqlite3';

const BATCH = 5000;

/** A private database in a temporary file, which SQLite deletes when it is closed. */
export function openScratchDatabase(): Database.Database {
  const database = new Database('');
  database.exec('pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -16000');
  return database;
}

/** A list that moves to disk when it grows long. */
export class Spool<Item> implements Iterable<Item> {
  length = 0;
  private recent: Item[] = [];
  private database: Database.Database | undefined;

  push(item: Item): void {
    this.length++;
    if (this.recent.push(item) < BATCH) return;
    this.database ??= openScratchDatabase().exec('create table batches (items text)');
    this.database.prepare('insert into batches values (?)').run(JSON.stringify(this.recent));
    this.recent = [];
  }

  *[Symbol.iterator](): Iterator<Item> {
    const batch = this.database?.prepare('select items from batches where rowid = ?').pluck();
    for (let row = 1; batch && row <= this.length / BATCH; row++) {
      yield* JSON.parse(batch.get(row) as string) as Item[];
    }
    yield* this.recent;
  }

  close(): void {
    this.database?.close();
  }
}
