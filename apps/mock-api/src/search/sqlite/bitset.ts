const BLOCK_WORDS = 128;
const block = new Uint32Array(BLOCK_WORDS * 32);

/** For an array by record id, so that an import does not have it copied after every batch. */
export const withRoomToGrow = (capacity: number): number => capacity + (capacity >>> 4);

function writeIds(words: Uint32Array, start: number, end: number, ids: Uint32Array): number {
  let length = 0;
  for (let index = start; index < end; index++) {
    for (let bits = (words[index] ?? 0) | 0; bits !== 0; bits &= bits - 1) {
      ids[length++] = (index << 5) + 31 - Math.clz32(bits & -bits);
    }
  }
  return length;
}

/** A set of record ids. Sets that are combined have the same capacity. */
export class Bitset {
  private ids?: Uint32Array;

  constructor(
    readonly capacity: number,
    /** What lies before this id is of no interest, and may be dropped. */
    readonly fromId = 0,
    readonly words: Uint32Array = new Uint32Array(capacity >>> 5),
  ) {}

  /** Shares this one's memory. */
  from(id: number): Bitset {
    return new Bitset(this.capacity, id, this.words);
  }

  /** An id beyond the capacity is ignored. */
  add(id: number): void {
    this.addWord(id >>> 5, 1 << (id & 31));
  }

  addWord(index: number, bits: number): void {
    this.words[index] = (this.words[index] ?? 0) | bits;
  }

  has(id: number): boolean {
    return (((this.words[id >>> 5] ?? 0) >>> (id & 31)) & 1) === 1;
  }

  hasAnyIn(start: number, length: number): boolean {
    for (let index = start >>> 5; index < (start + length) >>> 5; index++) {
      if (this.words[index]) return true;
    }
    return false;
  }

  isEmpty(): boolean {
    const { words } = this;
    for (let index = (this.fromId >>> 7) << 2; index < words.length; index += 4) {
      if (words[index] || words[index + 1] || words[index + 2] || words[index + 3]) return false;
    }
    return true;
  }

  // Three loops and not one with a callback, which costs several times the work itself.

  and({ words: others, fromId }: Bitset): Bitset {
    const result = new Bitset(this.capacity, Math.max(this.fromId, fromId));
    const [own, { words }] = [this.words, result];
    for (let index = result.fromId >>> 5; index < words.length; index++)
      words[index] = (own[index] ?? 0) & (others[index] ?? 0);
    return result;
  }

  or(other: Bitset): Bitset {
    if (other.isEmpty()) return this;
    const { words: others, fromId } = other;
    const result = new Bitset(this.capacity, Math.min(this.fromId, fromId));
    const [own, { words }] = [this.words, result];
    for (let index = result.fromId >>> 5; index < words.length; index++)
      words[index] = (own[index] ?? 0) | (others[index] ?? 0);
    return result;
  }

  without(other: Bitset): Bitset {
    if (other.isEmpty()) return this;
    const others = other.words;
    const result = new Bitset(this.capacity, this.fromId);
    const [own, { words }] = [this.words, result];
    for (let index = result.fromId >>> 5; index < words.length; index++)
      words[index] = (own[index] ?? 0) & ~(others[index] ?? 0);
    return result;
  }

  count(): number {
    let count = 0;
    for (let index = this.fromId >>> 5; index < this.words.length; index++) {
      let bits = (this.words[index] ?? 0) | 0;
      if (bits === 0) continue;
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
  }

  /** In ascending order. It is kept for the next facet, so add nothing afterwards. */
  toArray(): Uint32Array {
    if (this.ids) return this.ids;
    const ids = (this.ids = new Uint32Array(this.count()));
    writeIds(this.words, this.fromId >>> 5, this.words.length, ids);
    return ids;
  }

  /** Spares the memory of `toArray`. All sets share one block, so `visit` must not call this. */
  inBlocks(visit: (ids: Uint32Array) => void, isLastFirst = false): void {
    const [first, { words }] = [this.fromId >>> 5, this];
    const count = Math.ceil((words.length - first) / BLOCK_WORDS);
    for (let step = 0; step < count; step++) {
      const start = first + BLOCK_WORDS * (isLastFirst ? count - 1 - step : step);
      const length = writeIds(words, start, Math.min(start + BLOCK_WORDS, words.length), block);
      if (length > 0) visit(block.subarray(0, length));
    }
  }
}
