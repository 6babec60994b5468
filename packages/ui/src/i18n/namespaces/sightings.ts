import english from '../../../locales/en-US/sightings.json';

export const sightingsStrings = { name: 'sightings', english } as const;
