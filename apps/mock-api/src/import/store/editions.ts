export type Outcome = 'added' | 'updated' | 'unchanged';

export interface Edition {
  readonly version: string;
  readonly digest: string;
}

/** Equal versions go by digest, so that the order of import never decides what is kept. */
export function outcomeOf(offered: Edition, kept: Edition | undefined): Outcome {
  if (!kept) return 'added';
  if (offered.digest === kept.digest && offered.version <= kept.version) return 'unchanged';
  const isNewer =
    offered.version === kept.version
      ? offered.digest > kept.digest
      : offered.version > kept.version;
  return isNewer ? 'updated' : 'unchanged';
}

/** Sifts a batch, which may repeat a key, against what is stored. */
export function newestOf<Row extends { readonly key: string }>(
  rows: readonly Row[],
  stored: readonly (Edition & { readonly key: string })[],
  editionOf: (row: Row) => Edition,
): { outcomes: Outcome[]; winners: Row[] } {
  const kept = new Map<string, Edition>(stored.map((edition) => [edition.key, edition]));
  const winners = new Map<string, Row>();
  const outcomes = rows.map((row) => {
    const outcome = outcomeOf(editionOf(row), kept.get(row.key));
    if (outcome !== 'unchanged') {
      kept.set(row.key, editionOf(row));
      winners.set(row.key, row);
    }
    return outcome;
  });
  return { outcomes, winners: [...winners.values()] };
}
