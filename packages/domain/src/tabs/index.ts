export * from './savedTabs';
export * from './tab';
export * from './tabsMachine';
