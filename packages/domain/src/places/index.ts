export * from './countries';
export * from './countryNames';
