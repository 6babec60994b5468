import { paths, type TourStepId } from '@farwatch/domain';

interface Anchor {
  /** Selectors for what the card points at. The first that is on screen is taken. */
  readonly targets: readonly string[];
  readonly side: 'below' | 'beside' | 'centre';
  /** Lights the whole page, and not only the target. */
  readonly showsPage?: boolean;
}

const part = (name: string): string => `[data-tour="${name}"]`;
const menuItem = (id: string): Anchor => ({ targets: [part(id)], side: 'beside', showsPage: true });
const tab = (path: string): Anchor => ({
  targets: [`[role="tab"][href*="${path}"]`],
  side: 'below',
  showsPage: true,
});

export const USER_MENU = part('userMenu');

export const ANCHORS: Readonly<Record<TourStepId, Anchor>> = {
  welcome: { targets: [], side: 'centre' },
  menu: { targets: [part('menu')], side: 'beside' },
  dashboard: menuItem('dashboard'),
  search: { targets: [part('search')], side: 'below' },
  searchResults: { targets: [part('search')], side: 'below', showsPage: true },
  research: { targets: ['[role="tablist"]'], side: 'below' },
  reports: tab(paths.reports),
  filters: { targets: [part('listToolbar')], side: 'below' },
  savedSearches: { targets: [part('filters'), part('filtersButton')], side: 'beside' },
  actors: tab(paths.actors),
  cves: tab(paths.cves),
  sightings: tab(paths.sightings),
  iocs: tab(paths.iocs),
  aiSearch: tab(paths.aiSearch),
  myReports: menuItem('myReports'),
  serviceRequest: menuItem('serviceRequest'),
  signatures: menuItem('signatures'),
  administration: menuItem('administration'),
  closing: { targets: [USER_MENU], side: 'below' },
};

export function firstShown(selectors: readonly string[]): HTMLElement | undefined {
  return selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find((element): element is HTMLElement => Boolean(element?.getClientRects().length));
}
