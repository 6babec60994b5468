export * from './session';
export * from './transport';
export * from './search';
