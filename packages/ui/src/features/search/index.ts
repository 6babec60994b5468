export * from './FederatedResults/FederatedResults';
export * from './GlobalSearchBar/GlobalSearchBar';
export type { SearchResults } from './SearchOutcome/SearchOutcome';
