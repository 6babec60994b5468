/** A set of record ids. Sets that are combined have the same capacity. */
export class Bitset {
  readonly words: Uint32Array;

  constructor(readonly capacity: number) {
    this.words = new Uint32Array(capacity >>> 5);
  }

  /** An id beyond the capacity is ignored. */
  add(id: number): void {
    this.words[id >>> 5] = (this.words[id >>> 5] ?? 0) | (1 << (id & 31));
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

  and({ words: others }: Bitset): Bitset {
    return this.mapped((word, index) => word & (others[index] ?? 0));
  }

  or({ words: others }: Bitset): Bitset {
    return this.mapped((word, index) => word | (others[index] ?? 0));
  }

  without({ words: others }: Bitset): Bitset {
    return this.mapped((word, index) => word & ~(others[index] ?? 0));
  }

  count(): number {
    let count = 0;
    for (let index = 0; index < this.words.length; index++) {
      let bits = (this.words[index] ?? 0) | 0;
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
  }

  /** In ascending order. */
  toArray(): Uint32Array {
    const ids = new Uint32Array(this.count());
    let length = 0;
    for (let index = 0; index < this.words.length; index++) {
      for (let bits = (this.words[index] ?? 0) | 0; bits !== 0; bits &= bits - 1) {
        ids[length++] = (index << 5) + 31 - Math.clz32(bits & -bits);
      }
    }
    return ids;
  }

  private mapped(change: (word: number, index: number) => number): Bitset {
    const result = new Bitset(this.capacity);
    for (let index = 0; index < this.words.length; index++) {
      result.words[index] = change(this.words[index] ?? 0, index);
    }
    return result;
  }
}
