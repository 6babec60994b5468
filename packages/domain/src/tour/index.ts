export * from './steps';
export * from './tourMachine';
