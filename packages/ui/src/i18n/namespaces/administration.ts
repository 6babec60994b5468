import english from '../../../locales/en-US/administration.json';

export const administrationStrings = { name: 'administration', english } as const;
