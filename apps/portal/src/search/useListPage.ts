import { useExportUrl, type ApiQuery, type SearchOptions } from '@farwatch/api-client';
import {
  lastPageOf,
  listPath,
  readListState,
  type ListKind,
  type ListState,
  type ResultPage,
  type Withheld,
} from '@farwatch/domain';
import type { ResultsLayoutProps } from '@farwatch/ui';
import { useEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useSavedSearchSlots, type SavedSearchSlots } from '../savedSearches/useSavedSearchSlots';
import { ifReadable, useSearchResults } from './useSearchResults';

const WITHHELD: Record<ListKind, Withheld> = {
  reports: 'report',
  myReports: 'report',
  actors: 'actors',
  sightings: 'sighting',
  cves: 'cves',
};

/** From the URL, through the list's query, to the props of `ResultsLayout`. */
export function useListPage<Row>(
  kind: ListKind,
  useRows: (state: ListState, options: SearchOptions) => ApiQuery<ResultPage<Row>>,
): Pick<ResultsLayoutProps<Row>, 'list' | 'results' | 'exportUrl'> & SavedSearchSlots {
  const { search: query } = useLocation();
  const navigate = useNavigate();
  const list = useMemo(
    () => ({
      state: readListState(kind, new URLSearchParams(query)),
      // Not as a transition, during which a second change would build on the old state.
      onChange: (next: ListState) => void navigate(listPath(kind, next), { flushSync: true }),
    }),
    [kind, query, navigate],
  );
  const { state } = list;
  const search = { scope: kind, term: state.term };
  const rows = useRows(state, ifReadable(search));
  const results = useSearchResults(search, rows);

  const totalCount = rows.isPlaceholderData ? undefined : rows.data?.totalCount;
  useEffect(() => {
    if (totalCount === undefined) return;
    const page = lastPageOf(totalCount, state.size);
    if (state.page > page) void navigate(listPath(kind, { ...state, page }), { replace: true });
  }, [kind, state, totalCount, navigate]);

  // Permissions are read once, so a subscription can end while they still allow the page.
  const isWithheld = rows.error?.code === 'OUTSIDE_SUBSCRIPTION';
  return {
    list,
    results: isWithheld ? { status: 'withheld', withheld: WITHHELD[kind] } : results,
    exportUrl: useExportUrl(state),
    ...useSavedSearchSlots(state, results.status !== 'loading'),
  };
}
