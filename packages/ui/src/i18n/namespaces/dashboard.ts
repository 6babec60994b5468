import english from '../../../locales/en-US/dashboard.json';

export const dashboardStrings = { name: 'dashboard', english } as const;
