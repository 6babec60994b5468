export type * from './generated/schema';
export { typeDefs } from './generated/typeDefs';
export * from './session/rest';
export * from './reports/rest';
export * from './savedSearches/rest';
export * from './sources/rest';
export * from './profile/rest';
export * from './publishing/rest';
