import type { Ability } from '../access';
import { paths } from '../navigation/paths';
import { IOC_WORD_LIMITS } from '../query';
import { permittedSections } from './federatedMatches';
import { LISTS, type ListKind } from './lists';
import { withParameters, type UrlParameters } from './listUrl';

/** The search bar's scopes, in the order offered. */
export const SEARCH_SCOPES = [
  'all',
  'reports',
  'myReports',
  'actors',
  'sightings',
  'iocs',
  'aiSearch',
  'cves',
] as const;
export type SearchScope = (typeof SEARCH_SCOPES)[number];

export interface Search {
  readonly scope: SearchScope;
  readonly term: string;
}

/** Where a search is shown. `state` is for the history entry. */
export interface SearchLocation {
  readonly path: string;
  readonly state: { readonly term: string } | null;
}

const LONGEST_TERM_IN_URL = 2000;
const DETAIL_SCOPES: readonly (readonly [string, SearchScope])[] = [
  ['/my-reports/', 'myReports'],
  ['/document/', 'reports'],
  ['/actor/', 'actors'],
  ['/cve/', 'cves'],
  ['/cves/', 'cves'],
  ['/sigs_checker/', 'iocs'],
];

export function isListKind(scope: SearchScope): scope is ListKind {
  return scope in LISTS;
}

export function permittedScopes(ability: Ability): SearchScope[] {
  const permitted = new Set<SearchScope>(['all', ...permittedSections(ability)]);
  // Answers come from reports.
  if (permitted.has('reports')) permitted.add('aiSearch');
  return SEARCH_SCOPES.filter((scope) => permitted.has(scope));
}

function pathOf(scope: SearchScope): string {
  return scope === 'all' ? paths.search : paths[scope];
}

/** The scope whose results this very path shows, if any. */
export function resultsScopeAt(pathname: string): SearchScope | null {
  const path = pathname.replace(/\/+$/, '').toLowerCase();
  return SEARCH_SCOPES.find((scope) => pathOf(scope) === path) ?? null;
}

export function scopeAt(pathname: string): SearchScope {
  const detail = DETAIL_SCOPES.find(([start]) => pathname.startsWith(start));
  return resultsScopeAt(pathname) ?? detail?.[1] ?? 'all';
}

/** Questions and pasted indicator lists are long and private, so they stay out of the URL. */
export function isKeptOutOfUrl({ scope, term }: Search): boolean {
  if (isListKind(scope) || term === '') return false;
  if (scope === 'aiSearch' || term.length > LONGEST_TERM_IN_URL) return true;
  const words = term.split(/\s+/).filter((word) => !/^(?:AND|OR|NOT)$/.test(word));
  return words.length > (scope === 'all' ? IOC_WORD_LIMITS.inScopeAll : 1);
}

export function searchLocation(search: Search): SearchLocation {
  const { scope, term } = search;
  return isKeptOutOfUrl(search)
    ? { path: pathOf(scope), state: { term } }
    : { path: withParameters(pathOf(scope), [['q', term]]), state: null };
}

/** The term that `searchLocation` put in the URL or in the history entry. */
export function readTerm(parameters: UrlParameters, historyState: unknown): string {
  const kept = (historyState as { term?: unknown } | null | undefined)?.term;
  return (new Map(parameters).get('q') ?? (typeof kept === 'string' ? kept : '')).trim();
}
