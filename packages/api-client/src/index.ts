export * from './session';
export * from './transport';
export * from './search';
export * from './reports';
export * from './cves/cveDetail';
export * from './actors';
export * from './savedSearches';
export * from './sources/queries';
