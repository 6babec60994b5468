export * from './i18n';
export * from './patterns';
export * from './primitives';
export { FarwatchProvider, useSystemTheme } from './theme';
export type { BrandTokens, FarwatchProviderProps, TokenName } from './theme';
export * from './features/shell';
export * from './features/signIn';
export * from './features/tabs';
