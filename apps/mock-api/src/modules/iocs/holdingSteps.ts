export interface Step {
  readonly reportIds: readonly number[];
  /** Part of one long report. The last part has no end. */
  readonly positions?: { readonly from: number; readonly before?: number };
}

/** Splits reports, in their order, into steps of about `size` indicators. */
export function* holdingSteps(
  reports: readonly { id: number; ioc_count: number }[],
  size: number,
): Generator<Step> {
  let [reportIds, count] = [[] as number[], 0];
  for (const { id, ioc_count } of reports) {
    if (reportIds.length > 0 && (count + ioc_count > size || reportIds.length >= 1000)) {
      yield { reportIds };
      [reportIds, count] = [[], 0];
    }
    if (ioc_count <= size) {
      reportIds.push(id);
      count += ioc_count;
      continue;
    }
    for (let from = 0; from < ioc_count; from += size) {
      const before = from + size < ioc_count ? from + size : undefined;
      yield { reportIds: [id], positions: { from, before } };
    }
  }
  if (reportIds.length > 0) yield { reportIds };
}
