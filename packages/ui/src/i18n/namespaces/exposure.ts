import english from '../../../locales/en-US/exposure.json';

export const exposureStrings = { name: 'exposure', english } as const;
