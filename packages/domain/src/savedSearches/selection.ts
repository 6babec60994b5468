import {
  hasFilter,
  isEverything,
  isFiltered,
  listPath,
  type Filter,
  type ListState,
} from '../search';
import {
  isDefaultSearch,
  SYSTEM_SEARCHES,
  type SavedSearch,
  type SearchCriteria,
} from './savedSearch';

const termKey = (term: string): string => (isEverything(term) ? '' : term.trim());
const datesKey = (dates: SearchCriteria['dates']): string =>
  typeof dates === 'string' ? dates : `${dates.from}/${dates.to}`;
const isAmong = (some: readonly Filter[], all: readonly Filter[]): boolean =>
  some.every((filter) => hasFilter(all, filter));

function isSameCriteria(a: SearchCriteria, b: SearchCriteria): boolean {
  return (
    termKey(a.term) === termKey(b.term) &&
    datesKey(a.dates) === datesKey(b.dates) &&
    isAmong(a.filters, b.filters) &&
    isAmong(b.filters, a.filters)
  );
}

const isUnsearched = (state: ListState): boolean => state.term === '' && !isFiltered(state);

/** The address that selects a search. The page size and the display stay as they are. */
export function savedSearchPath(
  search: SavedSearch,
  { size, display }: Pick<ListState, 'size' | 'display'>,
): string {
  const { kind, term, filters, dates, id } = search;
  const savedSearchId = isDefaultSearch(search) ? undefined : id;
  return listPath(kind, { term: termKey(term), filters, dates, size, display, savedSearchId });
}

/** The search that the list shows: the one selected, or the default until something is searched. */
export function activeSavedSearch(
  state: ListState,
  searches: readonly SavedSearch[],
): SavedSearch | undefined {
  if (!state.savedSearchId) return isUnsearched(state) ? searches.find(isDefaultSearch) : undefined;
  return searches.find(
    (search) => search.id === state.savedSearchId && isSameCriteria(search, state),
  );
}

/** A search action enables saving, and selecting a saved search disables it. */
export function canSaveSearch(state: ListState, searches?: readonly SavedSearch[]): boolean {
  if (isUnsearched(state)) return false;
  return searches ? !activeSavedSearch(state, searches) : !state.savedSearchId;
}

/**
 * Where to go once the searches are known: to the default when the selected one is missing, and to
 * its values when the address has its id alone.
 */
export function savedSearchRedirect(
  state: ListState,
  searches: readonly SavedSearch[],
): { readonly path: string; readonly isMissing: boolean } | null {
  if (!state.savedSearchId) return null;
  const selected = searches.find(({ id }) => id === state.savedSearchId);
  if (selected && (!isUnsearched(state) || isSameCriteria(selected, state))) return null;
  const path = savedSearchPath(selected ?? SYSTEM_SEARCHES[state.kind][0], state);
  return { path, isMissing: !selected };
}
