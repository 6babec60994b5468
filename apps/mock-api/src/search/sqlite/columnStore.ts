import type Sqlite from 'better-sqlite3';
import type { Collection } from '../engine';
import { Bitset, withRoomToGrow } from './bitset';
import { alignedBytes, CHUNK_SIZE, TIE_BREAK } from './indexFile';
import { KeywordColumn } from './keywordColumn';
import { Postings } from './postings';

/** Without a branch, which would be mostly mispredicted. */
const bitOf = (value: number, min: number, max: number): number =>
  +(value >= min) & +(value <= max);

function markBetween(values: Float64Array, min: number, max: number, found: Bitset): void {
  const { words } = found;
  for (let index = found.fromId >>> 5; index < words.length; index++) {
    let bits = 0;
    for (let id = index << 5; id < (index + 1) << 5; id += 4) {
      const four =
        bitOf(values[id] ?? NaN, min, max) |
        (bitOf(values[id + 1] ?? NaN, min, max) << 1) |
        (bitOf(values[id + 2] ?? NaN, min, max) << 2) |
        (bitOf(values[id + 3] ?? NaN, min, max) << 3);
      bits |= four << (id & 31);
    }
    words[index] = bits;
  }
}

/** A collection's keywords and numbers. Each column loads on first use, and then only its changes. */
export class ColumnStore {
  /** Every record that exists. */
  live = new Bitset(0);
  postings: Postings | null = null;
  private sequence = -1;
  private readonly loadedUpTo = new Map<string, number>();
  private readonly numberColumns = new Map<string, Float64Array>();
  private readonly keywordColumns = new Map<string, KeywordColumn>();

  constructor(
    private readonly sql: (sql: string) => Sqlite.Statement,
    private readonly collection: Collection,
  ) {}

  /** Call it inside the read transaction, so that the columns agree with the full text. */
  refresh(): void {
    const select = this.sql('select sequence from collections where name = ?');
    const sequence = Number(select.pluck().get(this.collection));
    if (sequence === this.sequence) return;
    const chunkCount = this.sql(
      'select max(chunk) + 1 from chunks where collection = ? and field = ?',
    );
    const capacity = Number(chunkCount.pluck().get(this.collection, TIE_BREAK)) * CHUNK_SIZE;
    this.postings = Postings.of(this.sql, `${this.collection}_text`, capacity);
    this.sequence = sequence;
    this.live = new Bitset(capacity);
    this.live = this.between(TIE_BREAK, -Infinity, Infinity);
  }

  /** By record id, NaN where there is no value. */
  numbers(field: string): Float64Array {
    let values = this.numberColumns.get(field) ?? new Float64Array(0);
    if (values.length < this.live.capacity) {
      const grown = new Float64Array(withRoomToGrow(this.live.capacity)).fill(NaN);
      grown.set(values);
      this.numberColumns.set(field, (values = grown));
    }
    for (const [chunk, data] of this.changedChunks(field)) {
      values.set(new Float64Array(data), chunk * CHUNK_SIZE);
    }
    return values;
  }

  between(field: string, min: number, max: number, fromId = 0): Bitset {
    const found = new Bitset(this.live.capacity, fromId);
    markBetween(this.numbers(field), min, max, found);
    return found;
  }

  keywords(field: string): KeywordColumn {
    const column = this.keywordColumns.get(field) ?? new KeywordColumn();
    this.keywordColumns.set(field, column);
    if (this.loadedUpTo.get(field) === this.sequence) return column;
    const newValues = this.sql(
      'select value from dictionary where collection = ? and field = ? and code >= ? order by code',
    );
    for (const value of newValues.pluck().all(this.collection, field, column.codeCount)) {
      column.addValue(String(value));
    }
    for (const [chunk, data] of this.changedChunks(field))
      column.codes.setChunk(chunk, new Uint32Array(data), this.live.capacity);
    return column;
  }

  private *changedChunks(field: string): Generator<[number, ArrayBuffer]> {
    const loadedUpTo = this.loadedUpTo.get(field) ?? -1;
    if (loadedUpTo === this.sequence) return;
    const select = this.sql(
      'select chunk, data from chunks where collection = ? and field = ? and sequence > ?',
    );
    const rows = select.raw().iterate(this.collection, field, loadedUpTo);
    for (const [chunk, data] of rows as Iterable<[number, Buffer]>)
      yield [chunk, alignedBytes(data)];
    this.loadedUpTo.set(field, this.sequence);
  }
}
