export * from './reportType';
export * from './tlp';
export type * from './reportSummary';
