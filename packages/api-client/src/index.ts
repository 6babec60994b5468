export * from './session';
export * from './transport';
