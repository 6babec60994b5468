export * from './favourites';
export * from './linkedReports';
export * from './reportActions';
export { useReport, useReportIocs } from './reportDetail';
