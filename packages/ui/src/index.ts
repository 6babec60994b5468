export * from './i18n';
export * from './patterns';
export * from './primitives';
export { FarwatchProvider } from './theme';
export type { BrandTokens, FarwatchProviderProps, TokenName } from './theme';
