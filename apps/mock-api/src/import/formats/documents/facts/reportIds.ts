import { REPORT_TYPES, type ReportType } from '@farwatch/domain';
import { fieldValues, type Document } from '../document';
import { openingOf, partsOf, type Line } from './lines';

interface Series {
  readonly id: RegExp;
  readonly publisher?: string;
  readonly type?: ReportType;
}

const DAY = String.raw`20\d\d(?:0[1-9]|1[0-2])[0-3]\d`;
const series = (source: string, facts: Omit<Series, 'id'> = {}): Series => ({
  id: new RegExp(String.raw`(?<![a-z\d=.])(?:${source})(?![a-z\d])`, 'gi'),
  ...facts,
});

const SERIES: readonly Series[] = [
  series(String.raw`[AT]A\d\d-\d{3}[A-Z]`, { publisher: 'CISA', type: 'AR' }),
  series(String.raw`AR\d\d-\d{3}[A-Z]|MAR-\d{8}`, { publisher: 'CISA', type: 'ME' }),
  series(String.raw`ICSM?A-\d\d-\d{3}-\d\d[A-Z]?`, { publisher: 'CISA', type: 'VA' }),
  series(String.raw`[A-Z]{2}-000\d{3}-[A-Z]{2}`, { publisher: 'FBI', type: 'TF' }),
  series(String.raw`${DAY}-0\d\d`),
  series(String.raw`${DAY}00\d{1,2}`),
  ...REPORT_TYPES.map((type) => series(String.raw`${type}-\d{4}-\d{2,4}`, { type })),
];

const LABELLED =
  /^(?:report|product|advisory|alert|flash|pin|document|reference|ref)\.?(?: ?(?:id|number|no\.?|#))? ?[:#] ?([A-Z\d][\w./-]{3,40})$/i;
/** Ids of other things than reports. */
const NOT_A_REPORT = /^(?:CVE|CWE|CAPEC|GHSA|SHA|APT|UNC|UAC|DEV|TLP|COVID)-/i;
const SHAPED = /^[A-Z]{2,6}-\d{2,4}-\d{2,6}$/;

const idsIn = (text: string): string[] =>
  SERIES.flatMap(({ id }) => text.match(id) ?? []).map((id) => id.toUpperCase());

/** The id that a text consists of, with or without a label. */
export function idAlone(text: string): string | undefined {
  const bare = (LABELLED.exec(text)?.[1] ?? text).replace(/^PIN[- ]/, '');
  if (bare.length > 40 || NOT_A_REPORT.test(bare)) return undefined;
  const known = idsIn(bare).find((id) => id.length === bare.length);
  return known ?? (SHAPED.test(bare) || (bare !== text && /\d/.test(bare)) ? bare : undefined);
}

export function reportIdOf(
  { frontMatter, margins = [] }: Document,
  lines: readonly Line[],
  title: string,
): string | undefined {
  const [declared] = fieldValues(frontMatter, 'reportid', 'id', 'reference');
  const [url = ''] = fieldValues(frontMatter, 'url');
  const places = [
    /[-–(] ?([^\s()]+)\)?$/.exec(title.replace(/.* [-–] /, '- '))?.[1],
    /^([^\s:]+)(?::| [-–])/.exec(title)?.[1],
    ...openingOf(lines)
      .filter(({ kind }) => kind !== 'item' && kind !== 'row')
      .flatMap(({ text }) => partsOf(text)),
    ...margins.flatMap(partsOf),
    url.split('/').findLast(Boolean),
  ];
  return declared ?? places.map((text) => idAlone(text ?? '')).find(Boolean);
}

export function seriesOf(reportId = ''): Omit<Series, 'id'> {
  return SERIES.find(({ id }) => reportId.match(id)?.[0] === reportId) ?? {};
}

/** Ids of the known series, and those that are built like the report's own. */
export function citedIdsIn(markdown: string, ownId = ''): string[] {
  const sibling = SHAPED.test(ownId) && new RegExp(`\\b${ownId.replace(/\d+/g, '\\d+')}\\b`, 'g');
  const ids = [...idsIn(markdown), ...((sibling && markdown.match(sibling)) || [])];
  return [...new Set(ids)].filter((id) => id !== ownId);
}
