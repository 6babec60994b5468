import { setTimeout as sleep } from 'node:timers/promises';
import { fold } from '@farwatch/domain';
import Sqlite from 'better-sqlite3';
import { groupBy } from '../../database/batches';
import { createTurns, statementCache } from '../../database/sqlite';
import { log } from '../../monitoring/log';
import {
  valuesOf,
  type Collection,
  type IndexChange,
  type IndexState,
  type IndexWriter,
  type SearchDocument,
} from '../engine';
import { LAYOUTS } from '../layouts';
import { writeFullText } from './fullTextWriter';
import {
  alignedBytes,
  CHUNK_BITS,
  CHUNK_SIZE,
  emptyIndexFile,
  LENGTH,
  MOST_CODES,
  openIndexFile,
  PROMINENCE,
  readIndexId,
  removeIfUnreadable,
  TIE_BREAK,
} from './indexFile';

const LOCK_RETRY_MS = 5;

export class SqliteIndexWriter implements IndexWriter {
  private readonly database: Sqlite.Database;
  private readonly sql: (sql: string) => Sqlite.Statement;
  private readonly takeTurn = createTurns();

  constructor(
    file: string,
    /** The index must never be on the disk before the records that it was made from. */
    private readonly syncRecords: () => void = () => {},
  ) {
    removeIfUnreadable(file, () =>
      log.warn('search.db is damaged, and is being rebuilt from the records.'),
    );
    this.database = openIndexFile(file);
    this.sql = statementCache(this.database);
  }

  async state(): Promise<IndexState> {
    const id = readIndexId(this.database) ?? '';
    const sequence = id ? this.sql('select max(sequence) from collections').pluck().get() : 0;
    return { id, sequence: Number(sequence) };
  }

  apply(change: IndexChange): Promise<void> {
    const { sequence, collection } = change;
    return this.inTransaction(async () => {
      const advance = this.sql(
        'update collections set sequence = ? where name = ? and sequence < ?',
      );
      if (advance.run(sequence, collection, sequence).changes === 0) return;
      this.writeNumbers(change, await writeFullText(this.sql, change));
      for (const field of LAYOUTS[collection].keywords) this.writeKeywords(change, field);
    });
  }

  async clear(): Promise<void> {
    const endTurn = await this.takeTurn();
    await emptyIndexFile(this.database).finally(endTurn);
  }

  async close(): Promise<void> {
    (await this.takeTurn())();
    this.database.close();
  }

  /** Waits without blocking the thread, since an import or a reindex may hold the lock for seconds. */
  private async begin(): Promise<void> {
    const patience = Number(this.database.pragma('busy_timeout', { simple: true }));
    for (const deadline = performance.now() + patience; ; await sleep(LOCK_RETRY_MS)) {
      try {
        this.database.exec('pragma busy_timeout = 0; begin immediate');
        return;
      } catch (error) {
        const isBusy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
        if (!isBusy || performance.now() >= deadline) throw error;
      } finally {
        this.database.pragma(`busy_timeout = ${patience}`);
      }
    }
  }

  private async inTransaction(write: () => Promise<void>): Promise<void> {
    const endTurn = await this.takeTurn();
    try {
      await this.begin();
      await write();
      this.syncRecords();
      this.database.exec('commit');
    } finally {
      if (this.database.inTransaction) this.database.exec('rollback');
      endTurn();
    }
  }

  private writeNumbers(change: IndexChange, lengths: Map<number, number>): void {
    const readers = new Map<string, (document: SearchDocument) => number | null | undefined>([
      [TIE_BREAK, ({ tieBreak }) => tieBreak],
      [LENGTH, ({ id }) => lengths.get(id)],
      [PROMINENCE, ({ prominence }) => prominence ?? 1],
    ]);
    for (const field of LAYOUTS[change.collection].numbers) {
      readers.set(field, ({ numbers }) => numbers[field]);
    }
    for (const [field, read] of readers) {
      this.rewriteChunks(change, field, (stored, ids, documents) => {
        const values = stored ? new Float64Array(stored) : new Float64Array(CHUNK_SIZE).fill(NaN);
        for (const id of ids) values[id % CHUNK_SIZE] = NaN;
        for (const document of documents) values[document.id % CHUNK_SIZE] = read(document) ?? NaN;
        return values;
      });
    }
  }

  private writeKeywords(change: IndexChange, field: string): void {
    const codes = new Map<string, number>();
    this.rewriteChunks(change, field, (stored, ids, documents) => {
      const replaced = new Set(ids.map((id) => id % CHUNK_SIZE));
      const entries = [...new Uint32Array(stored ?? new ArrayBuffer(0))].filter(
        (entry) => !replaced.has(entry % CHUNK_SIZE),
      );
      for (const document of documents) {
        const all = valuesOf(document, field);
        // Spellings of one value are counted together, so a record may hold only one of them.
        const values =
          all.length > 1 ? new Map(all.map((value) => [fold(value), value])).values() : all;
        for (const value of values) {
          const code = codes.get(value) ?? this.codeOf(change.collection, field, value);
          codes.set(value, code);
          entries.push(code * CHUNK_SIZE + (document.id % CHUNK_SIZE));
        }
      }
      return Uint32Array.from(entries);
    });
  }

  private codeOf(collection: Collection, field: string, value: string): number {
    const inField = 'from dictionary where collection = ? and field = ?';
    const known = this.sql(`select code ${inField} and value = ?`)
      .pluck()
      .get(collection, field, value);
    if (typeof known === 'number') return known;
    const code = Number(this.sql(`select max(code) + 1 ${inField}`).pluck().get(collection, field));
    if (code >= MOST_CODES) {
      throw new Error(`The index holds at most ${MOST_CODES} values of ${field} in ${collection}.`);
    }
    this.sql('insert into dictionary values (?, ?, ?, ?)').run(collection, field, code, value);
    return code;
  }

  private rewriteChunks(
    { collection, ids, documents, sequence }: IndexChange,
    field: string,
    rewrite: (
      stored: ArrayBuffer | null,
      ids: readonly number[],
      documents: readonly SearchDocument[],
    ) => Float64Array | Uint32Array,
  ): void {
    const select = this.sql(
      'select data from chunks where collection = ? and field = ? and chunk = ?',
    );
    const replace = this.sql('replace into chunks values (?, ?, ?, ?, ?)');
    const documentsByChunk = groupBy(documents, ({ id }) => id >>> CHUNK_BITS);
    for (const [chunk, chunkIds] of groupBy(ids, (id) => id >>> CHUNK_BITS)) {
      const stored = select.pluck().get(collection, field, chunk) as Buffer | undefined;
      const values = rewrite(
        stored ? alignedBytes(stored) : null,
        chunkIds,
        documentsByChunk.get(chunk) ?? [],
      );
      replace.run(collection, field, chunk, sequence, Buffer.from(values.buffer));
    }
  }
}
