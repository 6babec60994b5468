export * from './actorMatcher';
export * from './actorNameKey';
export * from './actorSource';
export * from './resolveDossiers';
export * from './techniqueIds';
export type * from './actorSummary';
export * from './priority';
