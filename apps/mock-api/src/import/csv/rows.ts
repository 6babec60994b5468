import { CsvError, parse } from 'csv-parse/sync';
import { codeOf } from '../files/failure';
import { LINE_BREAK, lineBatches } from '../files/lines';
import type { ReadContext, SourceFile } from '../reader';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROW_LINES = 500;
const COMMENT = /^\s*(?:#|\/\/|```|; [^;]*$)/;
// eslint-disable-next-line no-control-regex -- terminal colours and padding, left by other tools
const INVISIBLE = /\x1b\[[\d;]*m|[\0\x1a\u200b\ufeff]/g;
export const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\r?$/im;

export interface CsvRow {
  /** Where the row starts, as an editor numbers lines. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
  /** It begins with `#`, `//`, a lone `; ` or a code fence, or is a spreadsheet's `sep=` line. `#12` in a cell is an id. */
  readonly isComment: boolean;
}

/** `open` when a quoted cell goes on past the text. */
function cellsOf(text: string, delimiter: string): string[] | 'open' | 'broken' {
  if (!text.includes('"')) return text.split(delimiter);
  // Over several lines quotes must be exact, or one stray quote would swallow the rows after it.
  const relax_quotes = !text.includes('\n');
  for (const trim of [delimiter !== '\t', false]) {
    try {
      return parse(text, { delimiter, relax_quotes, trim, record_delimiter: '\n' })[0] ?? [];
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (codeOf(error) === 'CSV_QUOTE_NOT_CLOSED') return 'open';
    }
  }
  return 'broken';
}

/** Starting the parser costs more than a row does, so well-quoted lines go through it together. */
function parseTogether(lines: readonly string[], delimiter: string): Map<string, string[]> {
  const quoted = lines.filter((line) => line.includes('"') && line.split('"').length % 2 === 1);
  try {
    const options = { delimiter, relax_column_count: true, record_delimiter: '\n' };
    const rows = quoted.length > 0 ? parse(quoted.join('\n'), options) : [];
    return new Map(
      rows.length === quoted.length ? rows.map((cells, at) => [quoted[at] ?? '', cells]) : [],
    );
  } catch (error) {
    if (error instanceof CsvError) return new Map();
    throw error;
  }
}

/** Spreadsheets keep a value from being converted by writing `="value"`. */
export function tidyCell(cell: string): string {
  const text = cell.replace(INVISIBLE, '').trim();
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : text;
}

/** Takes lines in batches and gives the rows that they complete. Blank rows are left out. */
function rowSplitter(delimiter: string, context?: ReadContext) {
  let waiting: readonly string[] = [];
  let firstLine = 1;
  return function* (batch: readonly string[], isLast: boolean): Iterable<CsvRow> {
    const lines = waiting.concat(batch);
    const parsed = parseTogether(lines, delimiter);
    let at = 0;
    for (; at < lines.length; at++) {
      const text = lines[at] ?? '';
      const isComment = COMMENT.test(text) || (firstLine + at === 1 && SEPARATOR_LINE.test(text));
      let cells = parsed.get(text) ?? cellsOf(text, delimiter);
      let end = at;
      while (cells === 'open' && !isComment && end - at < MAX_ROW_LINES && ++end < lines.length) {
        if (lines[end]?.includes('"'))
          cells = cellsOf(lines.slice(at, end + 1).join('\n'), delimiter);
      }
      if (end === lines.length && !isLast) break;
      if (typeof cells === 'string') {
        if (!isComment) context?.reject(`line ${firstLine + at}`, 'a quoted cell is never closed');
        continue;
      }
      const tidied = cells.map(tidyCell);
      const isNumbered = /^#\d+$/.test(tidied[0] ?? '') && tidied.slice(1).some(Boolean);
      if (tidied.some(Boolean)) {
        yield {
          line: firstLine + at,
          cells: tidied,
          isComment: !isNumbered && (isComment || COMMENT.test(tidied[0] ?? '')),
        };
      }
      at = end;
    }
    waiting = lines.slice(at);
    firstLine += at;
  };
}

/** A row with a quote that never closes is rejected, and the next line starts afresh. */
export async function* csvRows(
  file: SourceFile,
  delimiter: string,
  context?: ReadContext,
): AsyncIterable<CsvRow> {
  const split = rowSplitter(delimiter, context);
  for await (const batch of lineBatches(file)) for (const row of split(batch, false)) yield row;
  yield* split([], true);
}

/** The rows of the first 200 lines, for recognising a file. */
export function headRows(file: SourceFile, delimiter: string): CsvRow[] {
  const lines = (file.headText ?? '').split(LINE_BREAK, 200);
  return [...rowSplitter(delimiter)(lines, true)];
}

/** The one that a `sep=` line declares, else those that occur, else a comma. */
export function possibleDelimiters({ headText }: SourceFile): string[] {
  const declared = SEPARATOR_LINE.exec(headText?.split(LINE_BREAK, 1)[0] ?? '')?.[1];
  if (declared) return [declared];
  const present = DELIMITERS.filter((delimiter) => headText?.includes(delimiter));
  return present.length > 0 ? present : [','];
}
