import type { Bitset } from './bitset';

export interface SortKey {
  /** By record id. A record with NaN comes last in either direction. */
  readonly values: Float64Array;
  readonly isAscending: boolean;
}

/** The first few of many, without sorting the rest. */
export class Leaders {
  /** What ranks below this need not be offered, which spares most a call to `compare`. */
  leastRank = -Infinity;
  private kept: number[] = [];
  private last = -1;

  constructor(
    private readonly count: number,
    private readonly compare: (a: number, b: number) => number,
    /** Higher comes first, and `compare` agrees. */
    private readonly rankOf: (item: number) => number,
  ) {}

  offer(item: number): void {
    if (this.last >= 0 && this.compare(item, this.last) > 0) return;
    if (this.kept.push(item) < 2 * this.count + 32) return;
    this.kept = this.inOrder();
    this.last = this.kept.at(-1) ?? -1;
    this.leastRank = this.rankOf(this.last);
  }

  inOrder(): number[] {
    return this.kept.sort(this.compare).slice(0, this.count);
  }
}

function comparing(keys: readonly SortKey[]): (a: number, b: number) => number {
  return (a, b) => {
    for (const { values, isAscending } of keys) {
      const x = values[a] ?? NaN;
      const y = values[b] ?? NaN;
      if (x < y) return isAscending ? -1 : 1;
      if (x > y) return isAscending ? 1 : -1;
      if (x !== y && Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
    }
    return a - b;
  };
}

function offerEach(ids: Uint32Array, values: Float64Array, sign: number, leaders: Leaders): void {
  const start = sign > 0 ? ids.length - 1 : 0;
  for (let index = start; index >= 0 && index < ids.length; index -= sign) {
    const id = ids[index] ?? 0;
    if (!(sign * (values[id] ?? NaN) < leaders.leastRank)) leaders.offer(id);
  }
}

export function firstInOrder(
  records: Bitset,
  keys: readonly [SortKey, ...SortKey[]],
  count: number,
): number[] {
  const [{ values, isAscending }] = keys;
  const sign = isAscending ? -1 : 1;
  const leaders = new Leaders(count, comparing(keys), (id) => sign * (values[id] ?? NaN));
  // Newer records tend to have higher ids, so starting from the right end rejects most at once.
  records.inBlocks((ids) => offerEach(ids, values, sign, leaders), !isAscending);
  return leaders.inOrder();
}
