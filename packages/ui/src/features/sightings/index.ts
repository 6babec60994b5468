export * from './SightingResults/SightingResults';
export * from './SightingsTable/SightingsTable';
