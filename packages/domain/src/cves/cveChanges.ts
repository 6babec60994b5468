import { cpeMatchesOf, type CpeMatch } from './configuration';
import type { Cve } from './cve';

export const CHANGED_FIELDS = [
  'score',
  'status',
  'description',
  'kev',
  'kevDueDate',
  'ransomware',
  'configurations',
  'references',
  'nicknames',
] as const;

/** A single value has `before` and `after`. A list has what was added and removed. */
export interface CveChange {
  readonly field: (typeof CHANGED_FIELDS)[number];
  readonly before: string | null;
  readonly after: string | null;
  /** At most the first 50. The counts are whole. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly addedCount: number;
  readonly removedCount: number;
}

export interface CveRevision {
  readonly changedAt: string;
  /** `nvd`, `cve5`, `kev`, or `edit` for an administrator's. */
  readonly source: string;
  readonly changes: readonly CveChange[];
}

const MOST_LISTED = 50;
const NO_ITEMS = { added: [], removed: [], addedCount: 0, removedCount: 0 };

function valueChange(
  field: CveChange['field'],
  before: string | null = null,
  after: string | null = null,
): CveChange[] {
  const plain = (text: string | null) => text?.replace(/\s+/g, ' ').trim();
  return plain(before) === plain(after) ? [] : [{ field, before, after, ...NO_ITEMS }];
}

function listChange(
  field: CveChange['field'],
  before: readonly string[],
  after: readonly string[],
): CveChange[] {
  const [had, has] = [new Set(before), new Set(after)];
  const added = [...has].filter((item) => !had.has(item));
  const removed = [...had].filter((item) => !has.has(item));
  if (added.length + removed.length === 0) return [];
  const counts = { addedCount: added.length, removedCount: removed.length };
  const listed = { added: added.slice(0, MOST_LISTED), removed: removed.slice(0, MOST_LISTED) };
  return [{ field, before: null, after: null, ...listed, ...counts }];
}

function matchText(match: CpeMatch): string {
  const { uri, vulnerable, minVersion, minInclusive, maxVersion, maxInclusive } = match;
  const parts = [
    uri.replace(/(?::\*)+$/, ''),
    minVersion && `${minInclusive ? '≥' : '>'} ${minVersion}`,
    maxVersion && `${maxInclusive ? '≤' : '<'} ${maxVersion}`,
  ];
  const text = parts.filter(Boolean).join(' ');
  return vulnerable ? text : `(${text})`;
}

function affectedTexts({ configurations, affected }: Cve): string[] {
  if (configurations.length > 0) return cpeMatchesOf(configurations).map(matchText);
  return affected.flatMap(({ vendor, product, packageName, versions = [] }) =>
    versions
      .filter(({ status }) => status === 'affected')
      .map(({ version, lessThan, lessThanOrEqual }) =>
        [
          vendor,
          product ?? packageName,
          version,
          lessThan && `< ${lessThan}`,
          lessThanOrEqual && `≤ ${lessThanOrEqual}`,
        ]
          .filter(Boolean)
          .join(' '),
      ),
  );
}

const scoreText = ({ cvssScore, cvssVersion }: Cve): string | null =>
  cvssScore === null ? null : `${cvssScore.toFixed(1)} (CVSS ${cvssVersion})`;

/** What an analyst would want to hear of. EPSS, which moves daily, is not among it. */
export function changesBetween(before: Cve, after: Cve): CveChange[] {
  const urls = ({ references }: Cve): string[] => references.map(({ url }) => url);
  const ransomware = ({ kev }: Cve): string => String(kev?.isRansomware ?? false);
  // NVD 1.1 has no status, so gaining an ordinary one is no news.
  const hasStatuses = (before.status && after.status) || before.isRejected !== after.isRejected;
  return [
    ...valueChange('score', scoreText(before), scoreText(after)),
    ...(hasStatuses ? valueChange('status', before.status, after.status) : []),
    ...valueChange('description', before.description, after.description),
    ...valueChange('kev', before.kev?.dateAdded, after.kev?.dateAdded),
    ...(before.kev && after.kev
      ? valueChange('kevDueDate', before.kev.dueDate, after.kev.dueDate)
      : []),
    ...valueChange('ransomware', ransomware(before), ransomware(after)),
    ...listChange('configurations', affectedTexts(before), affectedTexts(after)),
    ...listChange('references', urls(before), urls(after)),
    ...listChange('nicknames', before.nicknames, after.nicknames),
  ];
}
