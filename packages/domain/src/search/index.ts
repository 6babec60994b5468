export { isIocListCut, isTermTooShort, searchProblem, type SearchProblem } from './checkSearch';
export * from './completion';
export * from './federatedMatches';
export * from './filters';
export { LISTS, type ListDefinition, type ListKind, type Sort, type SortId } from './lists';
export * from './listState';
export { listPath, readListState, type UrlParameters } from './listUrl';
export * from './recentSearches';
export type * from './results';
export {
  SEARCH_SCOPES,
  isListKind,
  permittedScopes,
  readTerm,
  resultsScopeAt,
  scopeAt,
  searchLocation,
  type Search,
  type SearchLocation,
  type SearchScope,
} from './scopes';
export * from './searchBarMachine';
export * from './termForSection';
export * from './iocList';
