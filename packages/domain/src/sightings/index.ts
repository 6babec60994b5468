export * from './countryQuery';
export * from './sighting';
