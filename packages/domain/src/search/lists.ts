import type { SearchSection } from '../query';

export type ListKind = Exclude<SearchSection, 'iocs'>;

export type SortId =
  | 'relevance'
  | 'newest'
  | 'oldest'
  | 'priority'
  | 'name'
  | 'lastSeen'
  | 'score'
  | 'epss'
  | 'kevAdded'
  | 'kevDue';

export interface Sort {
  readonly id: SortId;
  /** The API's name for what is compared. */
  readonly field: string;
  readonly direction: 'asc' | 'desc';
}

export interface ListDefinition {
  /** The first is the default while there is no term. */
  readonly sorts: readonly [Sort, ...Sort[]];
  /** The keys of the sidebar's filters. */
  readonly facets: readonly string[];
  readonly display: 'list' | 'table';
}

export const RELEVANCE: Sort = { id: 'relevance', field: 'relevance', direction: 'desc' };

const byDate = (field: string): [Sort, Sort] => [
  { id: 'newest', field, direction: 'desc' },
  { id: 'oldest', field, direction: 'asc' },
];

const REPORT_LIST: ListDefinition = {
  sorts: [...byDate('specifiedDocumentDate'), RELEVANCE],
  facets: ['actor', 'type', 'sector', 'region', 'category', 'technique', 'tag', 'origin', 'tlp'],
  display: 'list',
};

export const LISTS: Readonly<Record<ListKind, ListDefinition>> = {
  reports: { ...REPORT_LIST, facets: [...REPORT_LIST.facets, 'subscription'] },
  myReports: REPORT_LIST,
  actors: {
    sorts: [
      { id: 'priority', field: 'priority', direction: 'desc' },
      ...byDate('lastUpdated'),
      { id: 'name', field: 'name', direction: 'asc' },
      RELEVANCE,
    ],
    facets: ['priority', 'origin', 'type', 'sector', 'region', 'country', 'tool', 'technique'],
    display: 'list',
  },
  sightings: {
    sorts: [
      ...byDate('firstSeen'),
      { id: 'lastSeen', field: 'lastSeen', direction: 'desc' },
      RELEVANCE,
    ],
    facets: [
      'sector',
      'region',
      'actor_class',
      'type',
      'actor',
      'infection_confidence',
      'org_confidence',
    ],
    display: 'table',
  },
  cves: {
    sorts: [
      ...byDate('created'),
      { id: 'score', field: 'cvss_score', direction: 'desc' },
      { id: 'epss', field: 'epss', direction: 'desc' },
      { id: 'kevAdded', field: 'kev_added', direction: 'desc' },
      { id: 'kevDue', field: 'kev_due', direction: 'desc' },
      RELEVANCE,
    ],
    facets: [
      'affects_us',
      'severity',
      'kev',
      'vendor',
      'product',
      'ransomware',
      'category',
      'report_type',
      'report',
      'attack_vector',
      'attack_complexity',
      'privileges_required',
      'user_interaction',
      'scope',
      'confidentiality_impact',
      'integrity_impact',
      'availability_impact',
      'ref_tags',
      'has_patch',
      'has_exploit',
      'has_poc',
      'cwe',
    ],
    display: 'list',
  },
};
