import english from '../../../locales/en-US/publishing.json';

export const publishingStrings = { name: 'publishing', english } as const;
