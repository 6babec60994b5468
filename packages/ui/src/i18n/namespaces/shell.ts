import english from '../../../locales/en-US/shell.json';

export const shellStrings = { name: 'shell', english } as const;
