export * from './FederatedResults/FederatedResults';
export * from './GlobalSearchBar/GlobalSearchBar';
export { SearchOutcome, type SearchResults } from './SearchOutcome/SearchOutcome';
