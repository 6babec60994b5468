import english from '../../../locales/en-US/signIn.json';

export const signInStrings = { name: 'signIn', english } as const;
