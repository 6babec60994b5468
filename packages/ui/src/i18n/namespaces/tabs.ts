import english from '../../../locales/en-US/tabs.json';

export const tabsStrings = { name: 'tabs', english } as const;
