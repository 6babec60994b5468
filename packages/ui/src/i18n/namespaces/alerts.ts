import english from '../../../locales/en-US/alerts.json';

export const alertsStrings = { name: 'alerts', english } as const;
