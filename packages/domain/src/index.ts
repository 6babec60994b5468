export * from './access';
export * from './actors';
export * from './cves';
export * from './iocs';
export * from './reports';
