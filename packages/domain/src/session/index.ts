export * from './account';
export * from './passwords';
export * from './session';
export * from './signInMachine';
export * from './signInSteps';
export * from './userAgent';
