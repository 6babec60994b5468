import { parseIndicator, SHAPED_IOC_TYPES, type IocType } from '@farwatch/domain';
import { isPlaceholder } from '../../csv/cellValues';
import { headRows, possibleDelimiters, type CsvRow } from '../../csv/rows';
import { headingKey, misfitOf, positionsIn, repeats, type Positions } from '../../csv/table';
import type { SourceFile } from '../../reader';
import {
  addCell,
  addTypedCell,
  emptyRow,
  remarkRow,
  typeOfWord,
  type ListLayout,
  type ListRow,
} from './listRow';
import { isSentence } from './prose';

const HEADINGS = {
  value: [
    'indicator',
    'indicatorvalue',
    'ioc',
    'iocvalue',
    'value',
    'observable',
    'observablevalue',
    'artifact',
    'indicators',
    'iocs',
  ],
  type: ['type', 'entitytype', 'indicatortype', 'ioctype', 'observabletype', 'kind'],
  comment: [
    'comment',
    'comments',
    'description',
    'notes',
    'note',
    'context',
    'details',
    'filename',
  ],
  classification: ['classification', 'verdict', 'threattype', 'threat', 'status'],
  confidence: ['confidence', 'confidencelevel'],
  date: [
    'date',
    'detecteddate',
    'firstseen',
    'firstseenutc',
    'dateadded',
    'relevantdate',
    'timestamp',
    'lastseen',
  ],
  tlp: ['tlp', 'tlplevel', 'tlplabel', 'tlpmarking', 'trafficlightprotocol', 'marking'],
  actor: ['actor', 'threatactor', 'actorname', 'adversary', 'intrusionset'],
  campaign: ['campaign', 'campaignname', 'operation'],
  malware: ['malwarefamily', 'malware', 'family'],
  toIds: ['toids'],
};
const MAX_TITLE_ROWS = 8;
const COLUMN_TYPES: readonly IocType[] = [...SHAPED_IOC_TYPES, 'mutex', 'regkey'];
/** Such a column may be full of links and addresses that are the publisher's own. */
const ABOUT_THE_ROW =
  /ref|source|link|report|article|blog|author|contact|analyst|version|comment|note|descr/;

interface Header {
  readonly row: CsvRow;
  readonly positions: Positions<keyof typeof HEADINGS>;
  /** Where there is no value column: each column of indicators, by position. */
  readonly typed: ReadonlyMap<number, IocType | undefined>;
}

function typedColumns(header: CsvRow, below: readonly CsvRow[]): Header['typed'] {
  const typed = new Map<number, IocType | undefined>();
  for (const [at, heading] of header.cells.entries()) {
    const type = typeOfWord(heading);
    // Past the first column, `email` alone is more likely a list of people.
    const counts = type && COLUMN_TYPES.includes(type) && headingKey(heading) !== 'file';
    if (counts && (type !== 'email' || at === 0 || typed.size > 0)) typed.set(at, type);
  }
  if (typed.size === 0) return typed;
  for (const [at, heading] of header.cells.entries()) {
    if (typeOfWord(heading) || ABOUT_THE_ROW.test(headingKey(heading))) continue;
    const types = below.flatMap(({ cells }) =>
      isPlaceholder(cells[at] ?? '') ? [] : [parseIndicator(cells[at] ?? '')?.type],
    );
    if (types.filter((type) => type && type !== 'url').length > types.length * 0.8)
      typed.set(at, undefined);
  }
  return typed;
}

function readRow({ row: header, positions, typed }: Header, csv: CsvRow): ListRow {
  if (csv.line < header.line || csv.isComment) return remarkRow(csv);
  const row = emptyRow();
  if (repeats(header, csv)) return row;
  const cellAt = (at = -1): string =>
    isPlaceholder(csv.cells[at] ?? '') ? '' : (csv.cells[at] ?? '');

  const misfit = misfitOf(header, csv);
  const value = cellAt(positions.value);
  // Surplus cells are mostly a comment's commas. Those of a URL would cut it short unnoticed, and
  // any would shift the columns that follow.
  const isShifted = (): boolean =>
    [...Object.values(positions), ...typed.keys()].some(
      (at) => at > (positions.comment ?? Infinity),
    );
  if (misfit && (value.includes('/') || isShifted())) return { ...row, problems: [misfit] };
  const word = cellAt(positions.type);
  if (value && !addTypedCell(row, value, word)) {
    addCell(row, value);
    // A MISP export has some 200 types, and those that we don't know are not indicators.
    if (positions.toIds !== undefined) row.problems = [];
  } else if (
    !value &&
    positions.value !== undefined &&
    (word || csv.cells.length <= positions.value)
  ) {
    row.problems.push(`the row has nothing in the column "${header.cells[positions.value]}"`);
  }
  for (const [at, hint] of typed) if (cellAt(at)) addCell(row, cellAt(at), hint);

  const toIds = cellAt(positions.toIds);
  row.comment = cellAt(positions.comment);
  row.classification = cellAt(positions.classification);
  row.confidence =
    cellAt(positions.confidence) ||
    (toIds && (/^(?:1|true|yes)$/i.test(toIds) ? 'high' : 'medium'));
  row.date = cellAt(positions.date);
  row.tlp = cellAt(positions.tlp);
  row.actor ??= cellAt(positions.actor);
  row.tags ??= [cellAt(positions.campaign), cellAt(positions.malware)];
  return row;
}

function headerAmong(rows: readonly CsvRow[]): Header | null {
  let titles = 0;
  for (const [at, row] of rows.entries()) {
    // Some publishers write the header as a comment.
    if (row.cells.filter(Boolean).length > 1 && !row.cells.some((cell) => parseIndicator(cell))) {
      const below = rows.slice(at + 1, at + 60).filter(({ isComment }) => !isComment);
      const positions = positionsIn(row, HEADINGS);
      const typed = positions.value === undefined ? typedColumns(row, below) : new Map();
      const header = { row, positions, typed };
      // Rows with surplus cells are rejected later, and say nothing against the header.
      const read = below.map((one) =>
        readRow(header, { ...one, cells: one.cells.slice(0, row.cells.length) }),
      );
      const good = read.filter(({ indicators }) => indicators.length > 0).length;
      const bad = read.filter(
        ({ indicators, problems }) => problems.length > 0 && indicators.length === 0,
      ).length;
      const isPlainly =
        positions.value !== undefined &&
        positions.type !== undefined &&
        below.every(({ cells }) => typeOfWord(cells[positions.type ?? -1] ?? ''));
      if (isPlainly || (good > 0 && good * 3 >= bad)) return header;
    }
    if (row.isComment) continue;
    const isText =
      row.cells.some((cell) => parseIndicator(cell)) || isSentence(row.cells.join(' '));
    if (isText || ++titles > MAX_TITLE_ROWS) break;
  }
  return null;
}

/** A table whose header names a column of values, or columns by their type. */
export function headedLayout(file: SourceFile): ListLayout | null {
  for (const delimiter of possibleDelimiters(file)) {
    const header = headerAmong(headRows(file, delimiter));
    if (header) return { delimiter, rowReader: () => (row) => readRow(header, row) };
  }
  return null;
}
