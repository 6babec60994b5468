export { useActorList } from '../actors/actorList';
export { useCveFacet, useCveList } from '../cves/cveList';
export { useIocSearch } from '../iocs/iocSearch';
export { useReportList } from '../reports/reportList';
export { useSightingList, useSightingSpread } from '../sightings/sightingList';
export { useExportUrl, type SearchOptions } from './listSearch';
export * from './queries';
