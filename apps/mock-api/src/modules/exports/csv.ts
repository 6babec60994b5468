import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { downloadHeaders } from '../../http/download';

export type Cell = string | number | boolean | null | readonly string[];
export type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

function textOf(cell: Cell): string | number {
  if (typeof cell === 'number') return cell;
  return typeof cell === 'object' ? (cell?.join('; ') ?? '') : String(cell);
}

/** A spreadsheet-safe download that is written as it is read, so that its size does not matter. */
export function csvDownload<Row>(
  fileName: string,
  columns: Columns<Row>,
  batches: AsyncIterable<readonly Row[]>,
): Response {
  const options = {
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;]/,
  } as const;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(stringify([Object.keys(columns)], { ...options, bom: true }));
    for await (const rows of batches) {
      const records = rows.map((row) => Object.values(columns).map((read) => textOf(read(row))));
      yield Buffer.from(stringify(records, options));
    }
  }
  return new Response(Readable.toWeb(Readable.from(chunks())) as ReadableStream, {
    headers: downloadHeaders(fileName, 'text/csv; charset=utf-8'),
  });
}
