export * from './aiSearchMachine';
export * from './answer';
export * from './passageAnchor';
