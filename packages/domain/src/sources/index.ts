export * from './checkSource';
export * from './source';
