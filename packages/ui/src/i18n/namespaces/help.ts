import english from '../../../locales/en-US/help.json';

export const helpStrings = { name: 'help', english } as const;
