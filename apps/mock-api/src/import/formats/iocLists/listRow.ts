import {
  checkIndicator,
  iocTypeFromName,
  parseCveId,
  refang,
  type Indicator,
  type IocType,
} from '@farwatch/domain';
import { headingKey } from '../../csv/table';
import type { CsvRow } from '../../csv/rows';

/** What one row of a list says. */
export interface ListRow {
  indicators: Indicator[];
  /** Why values that were meant as indicators are none. */
  problems: string[];
  /** The text of a comment or a title, which may give the list's TLP or date. */
  remark?: string;
  comment?: string;
  classification?: string;
  confidence?: string;
  date?: string;
  tlp?: string;
  actor?: string;
  tags?: string[];
  link?: string;
  cveId?: string;
}

export interface ListLayout {
  readonly delimiter: string;
  /** Makes a function to be given every row from the first, since a heading bears on later rows. */
  rowReader(): (row: CsvRow) => ListRow;
}

export const emptyRow = (): ListRow => ({ indicators: [], problems: [] });

export const remarkRow = ({ cells }: CsvRow): ListRow => ({
  ...emptyRow(),
  remark: cells.join(' ').trim(),
});

const LIST_TYPE_WORDS = new Map<string, IocType>([
  ['file', 'sha256'],
  ['emailwhois', 'email'],
  ['c2', 'domain'],
  ['dstip', 'ipv4'],
  ['srcip', 'ipv4'],
]);

export function typeOfWord(word: string): IocType | undefined {
  if (word.length > 40 || /[.@:]/.test(word.replace(/[.:]$/, ''))) return undefined;
  const key = headingKey(word);
  return iocTypeFromName(key) ?? LIST_TYPE_WORDS.get(key);
}

export function problemWith(value: string, reason: string): string {
  return `${reason}: ${value.length > 120 ? `${value.slice(0, 120)}…` : value}`;
}

/** Adds a cell's value, or each of its values, to the row. */
export function addCell(row: ListRow, cell: string, hint?: IocType): void {
  const whole = checkIndicator(cell, hint);
  if (whole.indicator) return void row.indicators.push(whole.indicator);
  const cveId = parseCveId(cell);
  if (cveId) return void (row.cveId = cveId);

  const parts = cell.split(/[\s,;|]+/).filter(Boolean);
  const checks = parts.length > 1 ? parts.map((part) => checkIndicator(part, hint)) : [];
  if (!checks.some((check) => check.indicator))
    return void row.problems.push(problemWith(cell, whole.reason));
  for (const [at, check] of checks.entries()) {
    if (check.indicator) row.indicators.push(check.indicator);
    else row.problems.push(problemWith(parts[at] ?? '', check.reason));
  }
}

const CONTEXT_TYPES = new Set(
  `comment text note description datetime date port as asn sizeinbytes yara snort sigma reference
   whoisregistrantname whoisregistrar whoiscreationdate attachment`.split(/\s+/),
);

/** Adds a value by its row's type word. It returns false when the word is none that we know. */
export function addTypedCell(row: ListRow, cell: string, word: string): boolean {
  const key = headingKey(word);
  const hint = typeOfWord(word);
  if (word.includes('|') && cell.includes('|')) {
    const cut = cell.lastIndexOf('|');
    const [first = '', second = ''] = word.split('|');
    addTypedCell(row, cell.slice(0, cut).trim(), first);
    addTypedCell(row, cell.slice(cut + 1).trim(), second);
  } else if (key === 'file' && /\.\w+$/.test(cell)) addCell(row, cell, 'filename');
  else if (hint) addCell(row, cell, hint);
  else if (key === 'threatactor' || key === 'actor') row.actor = cell;
  else if (key === 'campaignname' || key === 'campaign') row.tags = [cell];
  else if (key === 'vulnerability' || key === 'cve') row.cveId = parseCveId(cell) ?? undefined;
  // A link is to the publisher's article, unless it is defanged.
  else if (key === 'link' && refang(cell) === cell) row.link = cell;
  else return CONTEXT_TYPES.has(key);
  return true;
}
