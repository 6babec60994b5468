import english from '../../../locales/en-US/cve.json';

export const cveStrings = { name: 'cve', english } as const;
