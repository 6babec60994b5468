import english from '../../../locales/en-US/cveList.json';

export const cveListStrings = { name: 'cveList', english } as const;
