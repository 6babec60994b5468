import english from '../../../locales/en-US/iocWatch.json';

export const iocWatchStrings = { name: 'iocWatch', english } as const;
