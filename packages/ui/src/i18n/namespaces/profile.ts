import english from '../../../locales/en-US/profile.json';

export const profileStrings = { name: 'profile', english } as const;
