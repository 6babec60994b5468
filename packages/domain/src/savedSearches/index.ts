export * from './checkDraft';
export * from './savedSearch';
export * from './selection';
