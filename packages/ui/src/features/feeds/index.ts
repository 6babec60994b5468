export { FeedsPage, type FeedsPageProps } from './FeedsPage/FeedsPage';
