export * from './federatedTerm';
export * from './fields';
export * from './parseQuery';
export { QUERY_LIMITS } from './parser';
export * from './printer';
export type { QueryProblem, QueryProblemCode } from './problem';
export * from './tree';
export * from './values';
