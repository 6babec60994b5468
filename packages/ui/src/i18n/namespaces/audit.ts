import english from '../../../locales/en-US/audit.json';

export const auditStrings = { name: 'audit', english } as const;
