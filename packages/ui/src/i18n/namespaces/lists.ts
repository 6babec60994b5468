import english from '../../../locales/en-US/lists.json';

export const listsStrings = { name: 'lists', english } as const;
