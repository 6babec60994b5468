import english from '../../../locales/en-US/savedSearches.json';

export const savedSearchesStrings = { name: 'savedSearches', english } as const;
