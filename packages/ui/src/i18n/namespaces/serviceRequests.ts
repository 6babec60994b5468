import english from '../../../locales/en-US/serviceRequests.json';

export const serviceRequestsStrings = { name: 'serviceRequests', english } as const;
