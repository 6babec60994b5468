export * from './ApiError';
export * from './ApiProvider';
export * from './createTransport';
export * from './useApiQuery';
