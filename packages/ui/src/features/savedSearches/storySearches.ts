import { SYSTEM_SEARCHES, type ListKind, type SavedSearch } from '@farwatch/domain';

/** A list's system searches, then one of the user's for each name. Its id is its name. */
export function storySearches(kind: ListKind, ...names: string[]): SavedSearch[] {
  const own = names.map((name, index): SavedSearch => ({
    ...{ kind, name },
    id: name,
    term: 'loader OR wiper',
    filters: [{ key: 'sector', value: 'Energy' }],
    dates: 'LAST_3_MONTHS',
    isSystem: false,
    notifyOnIngest: index === 1,
  }));
  return [...SYSTEM_SEARCHES[kind], ...own];
}

export const numberedNames = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `Watch list ${index + 1}`);
