export * from './addresses';
export * from './auditLog';
export * from './checkOrganisation';
export {
  DIRECTORY_TABLES,
  readDirectoryState,
  refineDirectory,
  sortTableBy,
  writeDirectoryState,
  type Counted,
  type DirectoryState,
  type DirectoryTable,
  type OrganisationSort,
  type Paging,
  type ParameterReader,
  type TableState,
  type UserSort,
} from './directoryState';
export * from './invitees';
export * from './organisations';
export * from './outbox';
export * from './sections';
export * from './users';
