import english from '../../../locales/en-US/configurations.json';

export const configurationsStrings = { name: 'configurations', english } as const;
