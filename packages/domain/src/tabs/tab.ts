import type { Ability } from '../access';
import { actorPath, cvePath, matchRoute, paths, redirectFor, reportPath } from '../navigation';

export type TabSet = 'research' | 'myReports';
export type ListTabType =
  'reports' | 'myReports' | 'actors' | 'sightings' | 'iocs' | 'aiSearch' | 'cves';
export type DetailTabType = 'actor' | 'document' | 'cve';
export type TabStatus = 'loading' | 'ready' | 'error';

/** A permanent tab. A tab's id is its path. */
export interface ListTab {
  readonly id: string;
  readonly type: ListTabType;
}

export interface DetailTab {
  readonly id: string;
  readonly type: DetailTabType;
  readonly set: TabSet;
  /** Null until the record has loaded. */
  readonly title: string | null;
  readonly status: TabStatus;
}

/** In each set. */
export const MAX_DETAIL_TABS = 17;
/** Above this many tabs in all, the bar uses its smaller style. */
export const ROOMY_TAB_COUNT = 13;
const MAX_TITLE_LENGTH = 20;

const LIST_TABS: Record<TabSet, readonly ListTabType[]> = {
  research: ['reports', 'actors', 'sightings', 'iocs', 'aiSearch', 'cves'],
  myReports: ['myReports'],
};

/** The permanent tabs whose pages this user may open. */
export function listTabsFor(set: TabSet, ability: Ability): ListTab[] {
  return LIST_TABS[set]
    .map((type) => ({ id: paths[type], type }))
    .filter(({ id }) => !redirectFor(id, ability));
}

export function tabSetAt(pathname: string): TabSet {
  return matchRoute(pathname)?.area === 'myReports' ? 'myReports' : 'research';
}

/** The new tab that a path would open, or null if it is no detail page. */
export function detailTabAt(pathname: string): DetailTab | null {
  const route = matchRoute(pathname);
  if (!route?.id) return null;
  const set = tabSetAt(pathname);
  const blank = { set, title: null, status: 'loading' } as const;
  switch (route.pattern.split('/').at(-2)) {
    case 'document':
      return { ...blank, type: 'document', id: reportPath(route.id, set === 'myReports') };
    case 'actor':
      return { ...blank, type: 'actor', id: actorPath(route.id, set === 'myReports') };
    case 'cve': {
      const cveId = route.id.toUpperCase();
      return { ...blank, type: 'cve', id: cvePath(cveId), title: cveId };
    }
    default:
      return null;
  }
}

/** One id for every way of writing a path. */
export function tabIdAt(pathname: string): string {
  const route = matchRoute(pathname);
  const pattern =
    route?.area === 'cves' || route?.area === 'iocs' ? paths[route.area] : route?.pattern;
  return detailTabAt(pathname)?.id ?? pattern ?? pathname;
}

/** The CVE and IOC tabs have further pages, and return to the one that was left. */
export function innerPageAt(pathname: string): { path?: string } {
  const path = matchRoute(pathname)?.pattern;
  return path === paths.exposure || path === paths.products || path === paths.watchedIocs
    ? { path }
    : {};
}

/** The list that closing this tab returns to. */
export function listPathOf({ set, type }: DetailTab): string {
  if (set === 'myReports') return paths.myReports;
  return { actor: paths.actors, document: paths.reports, cve: paths.cves }[type];
}

export function shortTabTitle(title: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(title), ({ segment }) => segment);
  if (characters.length <= MAX_TITLE_LENGTH) return title;
  return `${characters.slice(0, MAX_TITLE_LENGTH).join('').trimEnd()}…`;
}
