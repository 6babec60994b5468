import english from '../../../locales/en-US/aiSearch.json';

export const aiSearchStrings = { name: 'aiSearch', english } as const;
