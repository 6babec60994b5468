export * from './addresses';
export * from './applyProposal';
export * from './checkReport';
export * from './publication';
export {
  BLANK_REPORT,
  changedFields,
  tidyReport,
  type FormIndicator,
  type ReportAudience,
  type ReportField,
  type ReportForm,
} from './reportForm';
