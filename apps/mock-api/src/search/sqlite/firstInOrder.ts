export interface SortKey {
  /** By record id. A record with NaN comes last in either direction. */
  readonly values: Float64Array;
  readonly isAscending: boolean;
}

/** The first `count` of the ids, without sorting the rest. */
export function firstInOrder(ids: Uint32Array, keys: readonly SortKey[], count: number): number[] {
  const compare = (a: number, b: number): number => {
    for (const { values, isAscending } of keys) {
      const x = values[a] ?? NaN;
      const y = values[b] ?? NaN;
      if (x < y) return isAscending ? -1 : 1;
      if (x > y) return isAscending ? 1 : -1;
      if (x !== y && Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
    }
    return a - b;
  };

  let kept: number[] = [];
  let worst = -1;
  // Newer records tend to have higher ids, so starting from the right end rejects most at once.
  const isUpwards = keys[0]?.isAscending ?? true;
  for (let step = 0; step < ids.length; step++) {
    const id = ids[isUpwards ? step : ids.length - 1 - step] ?? 0;
    if (worst >= 0 && compare(id, worst) > 0) continue;
    if (kept.push(id) < 2 * count + 64) continue;
    kept = kept.sort(compare).slice(0, count);
    worst = kept.at(-1) ?? -1;
  }
  return kept.sort(compare).slice(0, count);
}
