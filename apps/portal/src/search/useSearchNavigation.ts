import {
  clearFilters,
  isListKind,
  listPath,
  readListState,
  readTerm,
  refineList,
  resultsScopeAt,
  searchLocation,
  type Search,
  type SearchLocation,
  type SearchScope,
} from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router-dom';

export interface SearchNavigation {
  /** The search whose results this page shows, if it shows any. */
  readonly shown: Search | null;
  /** A list that is already open keeps its filters. */
  readonly run: (search: Search) => void;
  readonly clear: (scope: SearchScope) => void;
}

export function useSearchNavigation(): SearchNavigation {
  const location = useLocation();
  const navigate = useNavigate();
  const client = useQueryClient();
  const parameters = new URLSearchParams(location.search);
  const scope = resultsScopeAt(location.pathname);
  const shown = scope && { scope, term: readTerm(parameters, location.state) };
  const list = scope && isListKind(scope) ? readListState(scope, parameters) : null;

  const locate = (search: Search, isCleared = false): SearchLocation => {
    if (list?.kind !== search.scope) return searchLocation(search);
    const state = refineList(isCleared ? clearFilters(list) : list, { term: search.term });
    return { path: listPath(list.kind, state), state: null };
  };
  const go = (search: Search, { path, state }: SearchLocation): void => {
    const isHere = path === location.pathname + location.search && search.term === shown?.term;
    if (search.scope === scope) document.querySelector('[data-page]')?.scrollTo({ top: 0 });
    if (!isHere) return void navigate(path, { state, flushSync: true });
    if (search.scope === 'aiSearch') return void navigate(path, { state, replace: true });
    // Asking again retries what failed or is stale, and adds no history entry.
    void client.refetchQueries({ type: 'active', stale: true });
  };

  return {
    shown,
    run: (search) => go(search, locate(search)),
    clear(cleared) {
      const search = { scope: cleared, term: '' };
      if (cleared === scope) go(search, locate(search, true));
    },
  };
}
