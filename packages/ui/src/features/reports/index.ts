export * from './ReportResults/ReportResults';
export { ReportRow, type ReportRowProps } from './ReportRow/ReportRow';
export * from './FavouriteStar/FavouriteStar';
export * from './ReportPage/ReportPage';
export * from './ReportPage/ReportPlaceholder';
