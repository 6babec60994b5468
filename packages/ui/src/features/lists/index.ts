export type * from './listControl';
export * from './ResultsLayout/ResultsLayout';
