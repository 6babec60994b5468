import english from '../../../locales/en-US/tokens.json';

export const tokensStrings = { name: 'tokens', english } as const;
