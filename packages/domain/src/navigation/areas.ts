import { HELP_TOPICS, helpPath } from '../help/topics';
import { REQUEST_FORM_ROUTES } from '../serviceRequests/requestPaths';
import { percentDecoded } from '../text/percentDecoded';

/** Every signed-in route, by the part of the product that it belongs to. */
export const AREA_ROUTES = {
  dashboard: ['/', '/dashboard'],
  search: ['/search'],
  reports: ['/documents', '/document/:id'],
  myReports: ['/my-reports/documents', '/my-reports/document/:id', '/my-reports/actor/:id'],
  publishing: ['/publishing', '/publishing/:id'],
  actors: ['/actors', '/actor/:id'],
  sightings: ['/sightings'],
  iocs: ['/sigs_checker', '/sigs_checker/watched'],
  aiSearch: ['/ai_search'],
  cves: ['/cves', '/cves/exposure', '/cves/products', '/cve/:id'],
  signatures: ['/signature'],
  serviceRequest: [
    '/service-request',
    '/service-request/my-request',
    '/service-request/my-request/:id',
    ...REQUEST_FORM_ROUTES,
  ],
  administration: [
    '/administration',
    '/administration/sources',
    '/administration/requests/:id',
    '/administration/:id',
    '/administration/:id/edit',
  ],
  profile: [
    '/profile',
    '/profile/personal-detail',
    '/profile/change-password',
    '/profile/change-2fa',
    '/profile/api-tokens',
    '/profile/sessions',
    '/profile/language',
    '/profile/alerts',
  ],
  help: HELP_TOPICS.map(helpPath),
} as const satisfies Record<string, readonly string[]>;

export type Area = keyof typeof AREA_ROUTES;

export interface RouteMatch {
  readonly area: Area;
  /** As in `AREA_ROUTES`. */
  readonly pattern: string;
  readonly id: string | null;
}

/** As lenient as a router about case, escapes and a last slash, so that no guard can be skirted. */
export function matchRoute(pathname: string): RouteMatch | null {
  const segments = pathname.split('/').filter(Boolean).map(percentDecoded);
  for (const area of Object.keys(AREA_ROUTES) as Area[]) {
    for (const pattern of AREA_ROUTES[area]) {
      const parts = pattern.split('/').filter(Boolean);
      const isMatch =
        parts.length === segments.length &&
        parts.every((part, index) => part === ':id' || part === segments[index]?.toLowerCase());
      if (isMatch) return { area, pattern, id: segments[parts.indexOf(':id')] ?? null };
    }
  }
  return null;
}
