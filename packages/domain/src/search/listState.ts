import type { DatePreset } from '../dates';
import { findField } from '../query';
import { hasFilter, isSameFilter, type Filter } from './filters';
import { LISTS, RELEVANCE, type ListKind, type Sort, type SortId } from './lists';

export const PAGE_SIZES = [10, 25, 50, 100] as const;
export type PageSize = (typeof PAGE_SIZES)[number];

/** Days as yyyy-MM-dd in UTC, both included. Null leaves that end open. */
export interface DayRange {
  readonly from: string | null;
  readonly to: string | null;
}

/** All that decides what a list shows. The URL holds it. */
export interface ListState {
  readonly kind: ListKind;
  readonly term: string;
  readonly filters: readonly Filter[];
  readonly dates: DatePreset | DayRange;
  /** Null until the user chooses one. */
  readonly sort: SortId | null;
  readonly page: number;
  readonly size: PageSize;
  readonly display: 'list' | 'table';
  /** The saved search that was selected, until the term, a filter or the dates change. */
  readonly savedSearchId?: string;
}

export function initialListState(kind: ListKind): ListState {
  const { display } = LISTS[kind];
  return { kind, term: '', filters: [], dates: 'ALL_TIME', sort: null, page: 1, size: 10, display };
}

export function isEverything(term: string): boolean {
  return /^\**$/.test(term.trim());
}

/** The user's choice, else relevance once there is a term, else the list's default. */
export function sortOf({ kind, sort, term }: ListState): Sort {
  const { sorts } = LISTS[kind];
  return sorts.find(({ id }) => id === sort) ?? (isEverything(term) ? sorts[0] : RELEVANCE);
}

export function isFiltered({ filters, dates }: ListState): boolean {
  return filters.length > 0 || dates !== 'ALL_TIME';
}

/** A change to what is found, or to its order, goes back to the first page. */
export function refineList(
  state: ListState,
  change: Partial<Pick<ListState, 'term' | 'filters' | 'dates' | 'sort' | 'size'>>,
): ListState {
  const isNewSearch = (change.term ?? change.filters ?? change.dates) !== undefined;
  return { ...state, ...change, page: 1, ...(isNewSearch && { savedSearchId: undefined }) };
}

export function clearFilters(state: ListState): ListState {
  return refineList(state, { filters: [], dates: 'ALL_TIME' });
}

/** Applying an applied filter removes it. A second "on or after" date replaces the first. */
export function toggleFilter(state: ListState, filter: Filter): ListState {
  const isUnique = findField(state.kind, filter.key)?.kind === 'since';
  const others = state.filters.filter((applied) =>
    isUnique ? applied.key !== filter.key : !isSameFilter(applied, filter),
  );
  return refineList(state, {
    filters: hasFilter(state.filters, filter) ? others : [...others, filter],
  });
}

/** For a key that has one control: these take the place of whatever it had. */
export function replaceFilters(
  state: ListState,
  key: string,
  values: readonly string[],
): ListState {
  const others = state.filters.filter((applied) => applied.key !== key);
  return refineList(state, { filters: [...others, ...values.map((value) => ({ key, value }))] });
}

export function lastPageOf(totalCount: number, size: number): number {
  return Math.max(1, Math.ceil(totalCount / size));
}
