import english from '../../../locales/en-US/search.json';

export const searchStrings = { name: 'search', english } as const;
