export * from './session';
export * from './signInMachine';
