export * from './actorSource';
