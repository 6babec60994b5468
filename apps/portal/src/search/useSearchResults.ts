import { useFederatedSearch, type ApiQuery, type SearchOptions } from '@farwatch/api-client';
import {
  permittedSections,
  searchProblem,
  type FederatedMatches,
  type Search,
} from '@farwatch/domain';
import type { SearchResults } from '@farwatch/ui';
import { useLoadable } from '../failures/useLoadable';
import { useSession } from '../session/useSession';

/** A search that cannot be read is never sent. */
export function ifReadable(search: Search): SearchOptions {
  return { enabled: searchProblem(search) === null };
}

/** A search's query as widgets take it, with the parser's finding, ours or the server's. */
export function useSearchResults<T>(search: Search, query: ApiQuery<T>): SearchResults<T> {
  const loadable = useLoadable(query);
  const problem = searchProblem(search) ?? query.error?.problem;
  return problem ? { status: 'invalid', problem, term: search.term } : loadable;
}

export function useFederatedResults(term: string): SearchResults<FederatedMatches> {
  const search: Search = { scope: 'all', term };
  const sections = permittedSections(useSession().ability);
  return useSearchResults(search, useFederatedSearch(term, sections, ifReadable(search)));
}
