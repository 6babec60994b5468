export * from './SavedSearchPanel/SavedSearchPanel';
export * from './SaveSearchButton/SaveSearchButton';
