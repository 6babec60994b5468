import { actorList } from '../actors/list';
import { cveList } from '../cves/list';
import { myReportList, reportList } from '../reports/list';
import { sightingList } from '../sightings/list';

export const LISTS = {
  reports: reportList,
  myReports: myReportList,
  actors: actorList,
  sightings: sightingList,
  cves: cveList,
} as const;
