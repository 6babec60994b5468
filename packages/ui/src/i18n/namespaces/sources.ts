import english from '../../../locales/en-US/sources.json';

export const sourcesStrings = { name: 'sources', english } as const;
