export * from './FarwatchProvider';
export * from './mixins';
export type { BrandTokens, TokenName } from './tokens';
export * from './useMediaQuery';
