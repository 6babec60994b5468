export * from './favourites';
export * from './linkedReports';
export * from './logView';
export * from './reportActions';
export { useReport, useReportIocs } from './reportDetail';
