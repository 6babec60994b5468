export * from './SightingResults/SightingResults';
export * from './SightingsTable/SightingsTable';
export * from './SightingsOverview/SightingsOverview';
