import english from '../../../locales/en-US/iocs.json';

export const iocsStrings = { name: 'iocs', english } as const;
