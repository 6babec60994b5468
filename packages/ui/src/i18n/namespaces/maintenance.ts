import english from '../../../locales/en-US/maintenance.json';

export const maintenanceStrings = { name: 'maintenance', english } as const;
