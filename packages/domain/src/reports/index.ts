export * from './reportType';
export * from './tlp';
