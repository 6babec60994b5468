export type { SourceActions } from './sourceActions';
export { SourcesPage, type SourcesPageProps } from './SourcesPage/SourcesPage';
