import type { ListKind, ListState } from '../search';

/** What a saved search keeps of a list: all that decides which records are found. */
export type SearchCriteria = Pick<ListState, 'term' | 'filters' | 'dates'>;

export interface SavedSearch extends SearchCriteria {
  readonly id: string;
  readonly kind: ListKind;
  readonly name: string;
  /** Every user has it, and none can delete it. */
  readonly isSystem: boolean;
  readonly notifyOnIngest: boolean;
}

export type SavedSearchDraft = Omit<SavedSearch, 'id' | 'isSystem'>;

/** By the search's id. Null for one that cannot be run any more. */
export type MatchCounts = Readonly<Record<string, number | null>>;

export type SavedSearchType = 'all-reports' | 'favourites' | 'system' | 'user';

export type SavedSearchCategory =
  'USER_SAVED_SEARCH' | 'SYSTEM_SAVED_SEARCH' | 'ALL_REPORTS' | 'FAVOURITED_REPORTS' | 'ALL_ACTORS';

const system = (kind: ListKind, id: string, name: string, term = '*'): SavedSearch => ({
  ...{ kind, id, name, term },
  filters: [],
  dates: 'ALL_TIME',
  isSystem: true,
  notifyOnIngest: false,
});

/** The first of each list is its default. */
export const SYSTEM_SEARCHES: Readonly<Record<ListKind, readonly [SavedSearch, ...SavedSearch[]]>> =
  {
    reports: [system('reports', 'all-reports', 'All Reports')],
    myReports: [
      system('myReports', 'all-my-reports', 'All Reports'),
      system('myReports', 'favourited-reports', 'Favourited Reports', 'favourite:true'),
    ],
    actors: [system('actors', 'all-actors', 'All Actors')],
    sightings: [system('sightings', 'all-sightings', 'All Sightings')],
    cves: [system('cves', 'all-cves', 'All CVEs')],
  };

const SYSTEM_CATEGORIES: Partial<Record<string, SavedSearchCategory>> = {
  'All Reports': 'ALL_REPORTS',
  'Favourited Reports': 'FAVOURITED_REPORTS',
  'All Actors': 'ALL_ACTORS',
};

const TYPES: Record<SavedSearchCategory, SavedSearchType> = {
  ALL_REPORTS: 'all-reports',
  FAVOURITED_REPORTS: 'favourites',
  ALL_ACTORS: 'system',
  SYSTEM_SAVED_SEARCH: 'system',
  USER_SAVED_SEARCH: 'user',
};

export function savedSearchCategory({ isSystem, name }: SavedSearch): SavedSearchCategory {
  return isSystem ? (SYSTEM_CATEGORIES[name] ?? 'SYSTEM_SAVED_SEARCH') : 'USER_SAVED_SEARCH';
}

export function savedSearchType(search: SavedSearch): SavedSearchType {
  return TYPES[savedSearchCategory(search)];
}

export function isDefaultSearch({ isSystem, kind, name }: SavedSearch): boolean {
  return isSystem && name === SYSTEM_SEARCHES[kind][0].name;
}

export function hasNotifySwitch(kind: ListKind): boolean {
  return kind !== 'actors';
}

/** A report that has only just arrived is nobody's favourite. */
export function canNotify(search: SavedSearch): boolean {
  return hasNotifySwitch(search.kind) && savedSearchType(search) !== 'favourites';
}

/** A count that reaches this stands for "this many or more". */
export function matchCountCap(kind: ListKind): number {
  return kind === 'sightings' ? 10_000 : Infinity;
}
