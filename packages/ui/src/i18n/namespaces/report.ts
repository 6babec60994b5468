import english from '../../../locales/en-US/report.json';

export const reportStrings = { name: 'report', english } as const;
