import english from '../../../locales/en-US/core.json';

export const coreStrings = { name: 'core', english } as const;
