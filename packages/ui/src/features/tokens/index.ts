export type { TokenActions } from './tokenActions';
export { TokensPanel, type TokensPanelProps } from './TokensPanel/TokensPanel';
