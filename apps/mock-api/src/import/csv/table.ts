import { dayOrderOf, parseDate, type DayOrder, type ParsedDate } from '../dates';
import type { ReadContext, SourceFile } from '../reader';
import { csvRows, headRows, possibleDelimiters, type CsvRow } from './rows';

const MAX_TITLE_ROWS = 40;

/** For each column, the headings it may have, best first, in lower case and letters and digits only. */
export type Headings<Column extends string> = Readonly<Record<Column, readonly string[]>>;
export type Positions<Column extends string> = Partial<Record<Column, number>>;

export interface CsvTable<Column extends string> {
  readonly file: SourceFile;
  readonly delimiter: string;
  /** Titles and comments above the header. */
  readonly preamble: readonly CsvRow[];
  readonly header: CsvRow;
  readonly positions: Positions<Column>;
}

export interface TableRow<Column extends string> {
  readonly place: string;
  readonly cells: readonly string[];
  /** Set when the row has more cells than the header, so that its values may have shifted. */
  readonly misfit: string | null;
  /** Empty when the file or the row lacks the column. */
  get(column: Column): string;
}

export function headingKey(cell: string): string {
  return cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
}

export function positionsIn<Column extends string>(
  row: CsvRow,
  headings: Headings<Column>,
): Positions<Column> {
  const keys = row.cells.map(headingKey);
  const positions: Positions<Column> = {};
  for (const column of Object.keys(headings) as Column[]) {
    const heading = headings[column].find((candidate) => keys.includes(candidate));
    if (heading) positions[column] = keys.indexOf(heading);
  }
  return positions;
}

/** Finds the delimiter and the header row: those that give the most known columns. */
export function findTable<Column extends string>(
  file: SourceFile,
  headings: Headings<Column>,
  isEnough: (has: (column: Column) => boolean) => boolean,
): CsvTable<Column> | null {
  let best: CsvTable<Column> | null = null;
  for (const delimiter of possibleDelimiters(file)) {
    const rows = headRows(file, delimiter).slice(0, MAX_TITLE_ROWS);
    for (const [at, header] of rows.entries()) {
      // A table in Markdown belongs to a document.
      if (delimiter === '|' && /^:?-+:?$/.test(rows[at + 1]?.cells[1] ?? '')) continue;
      const positions = positionsIn(header, headings);
      const isBetter = Object.keys(positions).length > Object.keys(best?.positions ?? {}).length;
      if (isBetter && isEnough((column) => column in positions)) {
        best = { file, delimiter, preamble: rows.slice(0, at), header, positions };
      }
    }
  }
  return best;
}

export function repeats(header: CsvRow, { cells }: CsvRow): boolean {
  return header.cells.every((heading, at) => heading === (cells[at] ?? ''));
}

/** Without the empty cells of trailing separators. */
export const widthOf = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1;

/** A column may lack a heading, but then the header has as many separators as the row. */
export function misfitOf(header: CsvRow, { cells }: CsvRow): string | null {
  if (cells.length <= header.cells.length || widthOf(cells) <= widthOf(header.cells)) return null;
  return `the row has ${widthOf(cells)} cells and the header ${widthOf(header.cells)}: a value that holds the separator needs quotes`;
}

/** The rows under the header, without comments or the repeated header of files joined together. */
export async function* tableRows<Column extends string>(
  { file, delimiter, header, positions }: CsvTable<Column>,
  context?: ReadContext,
): AsyncIterable<TableRow<Column>> {
  for await (const row of csvRows(file, delimiter, context)) {
    if (row.line <= header.line || row.isComment || repeats(header, row)) continue;
    const { line, cells } = row;
    const get = (column: Column): string => cells[positions[column] ?? cells.length] ?? '';
    yield { place: `line ${line}`, cells, misfit: misfitOf(header, row), get };
  }
}

/** Reads a table's dates. At the first `01/02/2024` it looks through the columns for the order. */
export function tableDateParser<Column extends string>(
  table: CsvTable<Column>,
  columns: readonly Column[],
  parse = parseDate,
): (text: string) => Promise<ParsedDate> {
  let order: Promise<DayOrder | null> | undefined;
  const findOrder = async (): Promise<DayOrder | null> => {
    const proven = new Set<DayOrder | null>();
    for await (const row of tableRows(table)) {
      for (const column of columns) proven.add(dayOrderOf(row.get(column)));
    }
    proven.delete(null);
    return proven.size === 1 ? ([...proven][0] ?? null) : null;
  };
  return async (text) => {
    const date = parse(text);
    if (date.error === undefined || !date.isAmbiguous) return date;
    return parse(text, await (order ??= findOrder()));
  };
}
