export * from './reportType';
export * from './tlp';
export type * from './reportSummary';
export * from './rating';
export type * from './reportDetail';
export * from './summaryText';
