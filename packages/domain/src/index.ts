export * from './access';
export * from './actors';
export * from './iocs';
export * from './reports';
