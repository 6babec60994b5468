import { paths, requestFormPath, type Role } from '@farwatch/domain';
import type { Recording } from '@farwatch/api-client/testing';

/** An address, or the list whose first link of some kind leads to the screen. */
export type Way = string | { readonly list: string; readonly link: string };

/** Each is recorded for every role. */
export const SCREENS = {
  dashboard: paths.dashboard,
  searchStart: paths.search,
  search: `${paths.search}?q=godwit`,
  searchWithoutMatch: `${paths.search}?q=zeppelin`,
  reports: paths.reports,
  report: { list: paths.reports, link: '/document/' },
  actors: paths.actors,
  actor: '/actor/tallow-godwit',
  sightings: paths.sightings,
  cves: paths.cves,
  cve: '/cve/CVE-2099-1001',
  iocSearch: `${paths.iocs}?q=203.0.113.42`,
  serviceRequests: paths.serviceRequest,
  serviceRequest: requestFormPath('report-clarification'),
  administration: paths.administration,
} satisfies Record<string, Way>;

export type ScreenName = keyof typeof SCREENS;

/** Something to press on a screen. Each of the first `most` matches is pressed in its turn. */
export interface NextStep {
  readonly from: ScreenName;
  readonly selector: string;
  readonly most: number;
}

const NEXT_PAGE = { selector: 'main button[aria-label="Next page"]:enabled', most: 1 };
const FILTER = { selector: 'main [role=group] label:has([type=checkbox])', most: 2 };
const rows = (path: string) => ({ selector: `main article a[href^="${path}"]`, most: 2 });

/** Recorded for the toolbar's first role only, which keeps the build short. */
export const NEXT_STEPS: readonly NextStep[] = [
  { from: 'searchStart', selector: 'main button[dir=ltr]', most: 8 },
  { from: 'reports', selector: '[role=tab]', most: 6 },
  { from: 'reports', ...NEXT_PAGE },
  { from: 'reports', ...FILTER },
  { from: 'reports', ...rows('/document/') },
  { from: 'actors', ...FILTER },
  { from: 'actors', ...rows('/actor/') },
  { from: 'sightings', ...NEXT_PAGE },
  { from: 'cves', ...NEXT_PAGE },
  { from: 'cves', ...FILTER },
  { from: 'cves', ...rows('/cve/') },
];

/** What the recorder writes for one role. */
export interface RecordedVisit {
  readonly addresses: Record<ScreenName, string>;
  readonly replies: Recording;
  /** The keys of the calls that the header and menu make, whatever the page. */
  readonly startUpCalls: readonly string[];
}

export const recordingPath = (role: Role): string => `recordings/${role}.json`;
