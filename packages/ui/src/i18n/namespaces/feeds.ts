import english from '../../../locales/en-US/feeds.json';

export const feedsStrings = { name: 'feeds', english } as const;
