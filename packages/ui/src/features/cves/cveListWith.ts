import {
  hasFilter,
  initialListState,
  listPath,
  refineList,
  type Filter,
  type ListState,
} from '@farwatch/domain';

/** The first page of `search`, with those of the filters that it lacks. */
export function cveListWith(filters: readonly Filter[], search?: ListState): string {
  const state = search ?? initialListState('cves');
  const added = filters.filter((filter) => !hasFilter(state.filters, filter));
  const change = added.length > 0 ? { filters: [...state.filters, ...added] } : {};
  return listPath('cves', refineList(state, change));
}
