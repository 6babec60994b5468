import Sqlite from 'better-sqlite3';
import { Bitset } from './bitset';
import { Cursor, readLeaf, type Walk } from './leafPage';

const FORMAT_VERSION = 4;
const STRUCTURE_ROW = 10;
const STRUCTURE_WITH_TOMBSTONES = 0xff000001;
const TOMBSTONE_SEGMENTS = 1 << 16;
const TOMBSTONE_HEADER = 8;
/** Every term of FTS5's main index begins with this. */
const MAIN_INDEX = '0';
/** FTS5 cuts off the rest. */
const MOST_TOKEN_BYTES = 32_768;

interface Segment {
  readonly id: number;
  readonly firstLeaf: number;
  readonly lastLeaf: number;
  readonly isDeleted: Walk['isDeleted'];
}

/**
 * Reads the rows of one token straight from an FTS5 table's pages. For a common word that is ten
 * times quicker than MATCH, which merges segments and passes each row through SQLite's machine.
 */
export class Postings {
  private readonly segments: Segment[] = [];
  private readonly selectPage: Sqlite.Statement;
  private readonly selectLeafNumber: Sqlite.Statement;

  private constructor(sql: (sql: string) => Sqlite.Statement, table: string) {
    this.selectPage = sql(`select block from ${table}_data where id = (? << 37) | ?`).pluck();
    this.selectLeafNumber = sql(
      `select pgno >> 1 from ${table}_idx where segid = ? and term <= ? order by term desc limit 1`,
    ).pluck();
  }

  /** It holds until the table is next written. Null for a format that is not known here. */
  static of(
    sql: (sql: string) => Sqlite.Statement,
    table: string,
    capacity: number,
  ): Postings | null {
    const version = sql(`select v from ${table}_config where k = 'version'`).pluck().get();
    const postings = new Postings(sql, table);
    const structure = postings.page(0, STRUCTURE_ROW);
    if (version !== FORMAT_VERSION || structure.length < 8) return null;
    if (structure.readUInt32BE(4) !== STRUCTURE_WITH_TOMBSTONES) return null;

    const cursor = new Cursor(structure, 8);
    const next = (count: number): number[] => Array.from({ length: count }, () => cursor.varint());
    for (let [levels = 0] = next(3); levels > 0 && cursor.at < structure.length; levels--) {
      for (let [, count = 0] = next(2); count > 0 && cursor.at < structure.length; count--) {
        const [id = 0, firstLeaf = 0, lastLeaf = 0, , , tombstonePages = 0] = next(8);
        // A merge that is under way may have emptied it.
        if (firstLeaf === 0) continue;
        const isDeleted = postings.deletedFrom(id, tombstonePages, capacity);
        postings.segments.push({ id, firstLeaf, lastLeaf, isDeleted });
      }
    }
    return postings;
  }

  collect(text: string, isPrefix: boolean, found: Bitset): Bitset {
    const token = Buffer.from(MAIN_INDEX + text).subarray(0, MAIN_INDEX.length + MOST_TOKEN_BYTES);
    for (const { id, firstLeaf, lastLeaf, isDeleted } of this.segments) {
      const walk = { token, isPrefix, isDeleted, found, isInWanted: false };
      let leaf = Math.max(firstLeaf, Number(this.selectLeafNumber.get(id, token) ?? 0));
      while (leaf <= lastLeaf && readLeaf(this.page(id, leaf), walk)) leaf++;
    }
    return found;
  }

  private deletedFrom(segment: number, pageCount: number, capacity: number): Walk['isDeleted'] {
    if (pageCount === 0) return null;
    const [firstRows, furtherRows] = [new Bitset(capacity), new Set<number>()];
    for (let number = 0; number < pageCount; number++) {
      const page = this.page(TOMBSTONE_SEGMENTS + segment, number);
      const width = page[0] === 4 ? 4 : 8;
      if (number === 0 && page[1]) firstRows.add(0);
      for (let at = TOMBSTONE_HEADER; at + width <= page.length; at += width) {
        const rowId = width === 4 ? page.readUInt32BE(at) : Number(page.readBigUInt64BE(at));
        if (rowId >= capacity) furtherRows.add(rowId);
        else if (rowId > 0) firstRows.add(rowId);
      }
    }
    return (rowId) => (rowId < capacity ? firstRows.has(rowId) : furtherRows.has(rowId));
  }

  private page(segment: number, number: number): Buffer {
    const page: unknown = this.selectPage.get(segment, number);
    if (Buffer.isBuffer(page) && page.length >= 4) return page;
    throw new Sqlite.SqliteError('The full-text index lacks a page.', 'SQLITE_CORRUPT_VTAB');
  }
}
