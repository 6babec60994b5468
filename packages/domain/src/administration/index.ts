export * from './addresses';
export * from './auditLog';
export * from './checkOrganisation';
export {
  DIRECTORY_TABLES,
  readDirectoryState,
  refineDirectory,
  sortTableBy,
  writeDirectoryState,
} from './directoryState';
export type * from './directoryState';
export * from './invitees';
export * from './organisations';
export * from './outbox';
export * from './sections';
export * from './users';
