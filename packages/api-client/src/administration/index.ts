export * from './calls';
export * from './logs';
export * from './queries';
