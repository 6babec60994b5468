import { LEVELS } from '../actors/actorSource';
import { REPORT_TYPES, TLP_LABELS } from '../reports';

/** The sections of a federated search, in the order shown. */
export const SEARCH_SECTIONS = [
  'reports',
  'myReports',
  'actors',
  'sightings',
  'iocs',
  'cves',
] as const;
export type SearchSection = (typeof SEARCH_SECTIONS)[number];
export type QueryScope = SearchSection | 'all';

export interface SearchField {
  readonly name: string;
  /** A `since` field takes dates, and reads a single one as "on or after". */
  readonly kind: 'text' | 'number' | 'date' | 'since' | 'boolean';
  /** A term with no field searches it. */
  readonly isDefault?: boolean;
  /** Its values can be counted, filtered by and suggested. */
  readonly isFacet?: boolean;
  /** All of its values, when they are few and fixed. */
  readonly values?: readonly string[];
}

const text = (name: string): SearchField => ({ name, kind: 'text', isDefault: true });
const facet = (name: string): SearchField => ({ ...text(name), isFacet: true });
const named = (name: string): SearchField => ({ name, kind: 'text', isFacet: true });
const choice = (name: string, values: readonly string[]): SearchField => ({
  ...named(name),
  values,
});
const flag = (name: string): SearchField => ({
  ...choice(name, ['true', 'false']),
  kind: 'boolean',
});

const IMPACTS = ['HIGH', 'LOW', 'NONE', 'COMPLETE', 'PARTIAL'];

const REPORT_FIELDS: readonly SearchField[] = [
  text('title'),
  text('id'),
  text('filename'),
  facet('actor'),
  named('subscription'),
  facet('sector'),
  facet('region'),
  facet('tag'),
  facet('category'),
  facet('technique'),
  text('ioc'),
  facet('cve'),
  text('summary'),
  text('body'),
  facet('publisher'),
  named('origin'),
  choice('type', REPORT_TYPES),
  choice('tlp', TLP_LABELS),
  { name: 'date', kind: 'date' },
  { name: 'date_added', kind: 'date' },
];

/** One table for each scope drives validation, help, suggestions, filters and the index. */
export const SEARCH_FIELDS: Readonly<Record<SearchSection, readonly SearchField[]>> = {
  reports: REPORT_FIELDS,
  myReports: [...REPORT_FIELDS, { name: 'favourite', kind: 'boolean', values: ['true', 'false'] }],
  actors: [
    facet('tag'),
    facet('name'),
    choice('priority', LEVELS),
    facet('origin'),
    facet('type'),
    facet('region'),
    facet('country'),
    facet('sector'),
    facet('tool'),
    facet('technique'),
    named('actor'),
    text('summary'),
    { name: 'first_seen', kind: 'date' },
    { name: 'last_updated', kind: 'date' },
  ],
  sightings: [
    text('sighting_id'),
    facet('org_id'),
    facet('sector'),
    facet('org_country'),
    facet('region'),
    { name: 'date_added_from', kind: 'since' },
    { name: 'first_seen_from', kind: 'since' },
    { name: 'last_seen_from', kind: 'since' },
    facet('actor'),
    facet('actor_tag'),
    facet('actor_class'),
    { name: 'origin', kind: 'text' },
    choice('infection_confidence', LEVELS),
    choice('org_confidence', LEVELS),
    facet('type'),
    { name: 'first_seen', kind: 'date' },
    { name: 'last_seen', kind: 'date' },
  ],
  iocs: [text('ioc')],
  cves: [
    text('cve_id'),
    facet('nickname'),
    text('description'),
    facet('vendor'),
    facet('product'),
    { name: 'cvss_score', kind: 'number' },
    choice('severity', ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'NONE']),
    choice('attack_vector', ['NETWORK', 'ADJACENT_NETWORK', 'LOCAL', 'PHYSICAL']),
    choice('attack_complexity', ['LOW', 'MEDIUM', 'HIGH']),
    choice('privileges_required', ['NONE', 'LOW', 'HIGH']),
    choice('user_interaction', ['NONE', 'REQUIRED', 'PASSIVE', 'ACTIVE']),
    choice('scope', ['UNCHANGED', 'CHANGED']),
    choice('confidentiality_impact', IMPACTS),
    choice('integrity_impact', IMPACTS),
    choice('availability_impact', IMPACTS),
    { name: 'exploitability_score', kind: 'number' },
    { name: 'impact_score', kind: 'number' },
    named('ref_tags'),
    flag('has_patch'),
    flag('has_exploit'),
    flag('has_poc'),
    flag('kev'),
    flag('affects_us'),
    { name: 'kev_added', kind: 'date' },
    { name: 'kev_due', kind: 'date' },
    flag('ransomware'),
    { name: 'epss', kind: 'number' },
    facet('cwe'),
    named('category'),
    named('status'),
    flag('rejected'),
    named('report'),
    choice('report_type', REPORT_TYPES),
    { name: 'published', kind: 'date' },
    { name: 'modified', kind: 'date' },
  ],
};

/** In scope All, each name that any section has, once. */
export function fieldsOf(scope: QueryScope): readonly SearchField[] {
  if (scope !== 'all') return SEARCH_FIELDS[scope];
  const everyField = SEARCH_SECTIONS.flatMap((section) => SEARCH_FIELDS[section]);
  return everyField.filter(
    (field, index) => everyField.findIndex(({ name }) => name === field.name) === index,
  );
}

export function findField(scope: QueryScope, name: string): SearchField | undefined {
  return fieldsOf(scope).find((field) => field.name === name);
}
