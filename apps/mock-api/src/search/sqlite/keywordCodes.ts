import { Bitset, withRoomToGrow } from './bitset';
import { CHUNK_BITS, CHUNK_SIZE } from './indexFile';

const OFFSET_MASK = CHUNK_SIZE - 1;

// These loops add or shift a bit without testing it, since a branch here is mostly mispredicted.

function addOne(counts: Uint32Array, slot: number): void {
  counts[slot] = (counts[slot] ?? 0) + 1;
}

/** Reading four before writing any is three times quicker than taking one at a time. */
function countFirst(ids: Uint32Array, first: Uint32Array, counts: Uint32Array): void {
  let index = 0;
  for (; index + 4 <= ids.length; index += 4) {
    const a = first[ids[index] ?? 0] ?? 0;
    const b = first[ids[index + 1] ?? 0] ?? 0;
    const c = first[ids[index + 2] ?? 0] ?? 0;
    const d = first[ids[index + 3] ?? 0] ?? 0;
    addOne(counts, a);
    addOne(counts, b);
    addOne(counts, c);
    addOne(counts, d);
  }
  for (; index < ids.length; index++) addOne(counts, first[ids[index] ?? 0] ?? 0);
}

function countFurther(
  entries: Uint32Array,
  words: Uint32Array,
  firstWord: number,
  counts: Uint32Array,
): void {
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] ?? 0;
    const slot = (entry >>> CHUNK_BITS) + 1;
    const word = words[firstWord + ((entry & OFFSET_MASK) >>> 5)] ?? 0;
    counts[slot] = (counts[slot] ?? 0) + ((word >>> (entry & 31)) & 1);
  }
}

function markFirst(first: Uint32Array, isWanted: Uint8Array, { words, fromId }: Bitset): void {
  for (let index = fromId >>> 5; index < words.length; index++) {
    let bits = 0;
    for (let id = index << 5; id < (index + 1) << 5; id += 4) {
      const four =
        (isWanted[first[id] ?? 0] ?? 0) |
        ((isWanted[first[id + 1] ?? 0] ?? 0) << 1) |
        ((isWanted[first[id + 2] ?? 0] ?? 0) << 2) |
        ((isWanted[first[id + 3] ?? 0] ?? 0) << 3);
      bits |= four << (id & 31);
    }
    words[index] = bits;
  }
}

function markFurther(
  entries: Uint32Array,
  base: number,
  isWanted: Uint8Array,
  found: Bitset,
): void {
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] ?? 0;
    if (isWanted[(entry >>> CHUNK_BITS) + 1]) found.add(base + (entry & OFFSET_MASK));
  }
}

/** The codes that each record has in one keyword field. Most have one, which is found by its id. */
export class KeywordCodes {
  /** A record's first code plus one, or 0 when it has none. */
  private first = new Uint32Array(0);
  /** By chunk, the other entries as they are stored. */
  private readonly further = new Map<number, Uint32Array>();

  /** Overwrites `entries`. */
  setChunk(chunk: number, entries: Uint32Array, capacity: number): void {
    if (this.first.length < capacity) {
      const grown = new Uint32Array(withRoomToGrow(capacity));
      grown.set(this.first);
      this.first = grown;
    }
    const first = this.first.subarray(chunk * CHUNK_SIZE, (chunk + 1) * CHUNK_SIZE).fill(0);
    let furtherCount = 0;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] ?? 0;
      if (first[entry & OFFSET_MASK] === 0) first[entry & OFFSET_MASK] = (entry >>> CHUNK_BITS) + 1;
      else entries[furtherCount++] = entry;
    }
    if (furtherCount > 0) this.further.set(chunk, entries.slice(0, furtherCount));
    else this.further.delete(chunk);
  }

  /** By code, how many of the records have it. */
  count(records: Bitset, codeCount: number): Uint32Array {
    const counts = new Uint32Array(codeCount + 1);
    countFirst(records.toArray(), this.first, counts);
    for (const [chunk, entries] of this.further) {
      const base = chunk << CHUNK_BITS;
      if (records.hasAnyIn(base, CHUNK_SIZE))
        countFurther(entries, records.words, base >>> 5, counts);
    }
    return counts.subarray(1);
  }

  holding(codes: readonly number[], codeCount: number, capacity: number, fromId: number): Bitset {
    const found = new Bitset(capacity, fromId);
    if (codes.length === 0) return found;
    const isWanted = new Uint8Array(codeCount + 1);
    for (const code of codes) isWanted[code + 1] = 1;
    markFirst(this.first, isWanted, found);
    for (const [chunk, entries] of this.further) {
      const base = chunk << CHUNK_BITS;
      if (base + CHUNK_SIZE > fromId) markFurther(entries, base, isWanted, found);
    }
    return found;
  }
}
