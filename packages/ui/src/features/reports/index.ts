export * from './ReportResults/ReportResults';
export { ReportRow, type ReportRowProps } from './ReportRow/ReportRow';
