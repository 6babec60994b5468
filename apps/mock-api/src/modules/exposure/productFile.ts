import {
  draftOfCpe,
  draftOfLine,
  draftOfPurl,
  MOST_PRODUCT_FILE_MEGABYTES,
  type ProductDraft,
} from '@farwatch/domain';
import { say, type MessageKey, type MessageValues } from '../../i18n/message';
import { isPlaceholder } from '../../import/csv/cellValues';
import { SEPARATOR_LINE, tidyCell } from '../../import/csv/rows';
import { findTable, tableRows, widthOf, type CsvTable } from '../../import/csv/table';
import { decodeText, refuseGarbled } from '../../import/files/encoding';
import { LINE_BREAK } from '../../import/files/lines';
import { sourceFileOf } from '../../import/files/sourceFile';
import type { ReadContext, SourceFile } from '../../import/reader';
import { Refusal } from '../../refusal';
import { separateColumns } from './alignedColumns';
import { draftOfIdentifiers, readBillOfMaterials } from './billOfMaterials';
import { malformedCpe } from './checkExposure';
import {
  heads,
  isConvertedVersion,
  PRODUCT_HEADINGS,
  versionIn,
  type ProductColumn,
} from './productColumns';
import { withoutTitles, type ListLine } from './titleRows';

/** Also with something before it, which must be refused and not read as a product on each line. */
const JSON_SIGN = /^\s*(?:\{|\[\s*[{"\]])|"(?:bomFormat|spdxVersion)"\s*:/;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const lineOf = (place: string): number => Number(place.replace(/\D/g, ''));

function refuse(place: string, key: MessageKey, values: MessageValues = {}): never {
  throw new Refusal('BAD_USER_INPUT', say(key, { ...values, line: lineOf(place) }));
}

function readVersion(text: string, place: string): string | undefined {
  if (isConvertedVersion(text)) refuse(place, 'exposure:row.convertedVersion', { text });
  return versionIn(text);
}

async function readTable(table: CsvTable<ProductColumn>): Promise<ProductDraft[]> {
  const drafts: ProductDraft[] = [];
  const context: Pick<ReadContext, 'reject'> = {
    // The only fault that the CSV reader itself reports.
    reject: (place) => refuse(place, 'exposure:row.unclosedQuote'),
  };
  for await (const row of tableRows(table, context as ReadContext)) {
    if (row.misfit) {
      const [count, columns] = [widthOf(row.cells), widthOf(table.header.cells)];
      refuse(row.place, 'exposure:row.tooWide', { count, columns });
    }
    const cell = (column: ProductColumn): string | undefined =>
      oneLine(row.get(column)) || undefined;
    const [name, vendor, cpe, purl] = [cell('name'), cell('vendor'), cell('cpe'), cell('purl')];
    const version = readVersion(cell('version') ?? '', row.place);
    if (cpe && /^cpe:/i.test(cpe) && !draftOfCpe(cpe)) throw malformedCpe(cpe, lineOf(row.place));
    if (!(name ?? cpe ?? purl) && (vendor ?? version))
      refuse(row.place, 'exposure:row.nameMissing');
    const written = name && !('version' in table.positions) ? draftOfLine(name) : { name, version };
    drafts.push(...draftOfIdentifiers({ vendor, cpe, purl, ...written }));
  }
  return drafts;
}

function cellsOf(written: string): string[] {
  const line = tidyCell(written).replace(/^\d{1,4}[.)]\s+/, '');
  if (/^(?:#|\/\/|```|[-=_*]{3,}$)/.test(line) || SEPARATOR_LINE.test(line)) return [];
  return line
    .split(/[;\t|]/.test(line) ? /[;\t|]/ : /(?<!\\),(?! )/)
    .map((cell) => oneLine(tidyCell(cell.trim()).replaceAll('"', '')))
    .filter((cell) => !isPlaceholder(cell));
}

/** Cells without a header can only be a name, in one cell or two, and a version. */
function readLine({ number, cells }: ListLine): ProductDraft[] {
  const place = `line ${number}`;
  const [first = '', last = ''] = [cells[0], cells.at(-1)];
  if (/^cpe:/i.test(first) && !draftOfCpe(first)) throw malformedCpe(first, lineOf(place));
  if (cells.length === 1) return [draftOfLine(first)];
  const exact = cells.map((cell) => draftOfCpe(cell) ?? draftOfPurl(cell)).find(Boolean);
  if (exact) return [exact];
  const hasVersion = /^'?v?\d/i.test(last) || isConvertedVersion(last);
  if (cells.length > (hasVersion ? 3 : 2) || heads('version', cells))
    refuse(place, 'exposure:row.noHeadings');
  if (!hasVersion && /^'?v?\d+\.\d\S*$/i.test(first))
    return [{ name: last, version: readVersion(first, place) }];
  if (!hasVersion) return [draftOfLine(cells.join(' '))];
  return [{ name: cells.slice(0, -1).join(' '), version: readVersion(last, place) }];
}

function readLines(text: string): ProductDraft[] {
  const lines = text.split(LINE_BREAK);
  const cells = lines.map(cellsOf);
  const { rows, doubtful } = withoutTitles(
    lines
      .map((line, at) => ({
        number: at + 1,
        cells: cells[at] ?? [],
        hasSeparator: /[,;\t|]/.test(line),
        isBeforeGap: cells[at + 1]?.length === 0,
      }))
      .filter((line) => line.cells.length > 0),
  );
  if (doubtful) {
    const values = { text: doubtful.cells.join(' ').slice(0, 80) };
    refuse(`line ${doubtful.number}`, 'exposure:row.titleOrProduct', values);
  }
  return rows.flatMap(readLine);
}

const productTable = (file: SourceFile): CsvTable<ProductColumn> | null =>
  findTable(file, PRODUCT_HEADINGS, (has) => has('name') || has('cpe') || has('purl'));

/** A bill of materials, a table with a heading row, or a product on each line. */
export async function readProducts(content: string | Uint8Array): Promise<ProductDraft[]> {
  if (content.length > MOST_PRODUCT_FILE_MEGABYTES * 1024 * 1024)
    throw new Refusal(
      'TOO_LARGE',
      say('exposure:fileTooLarge', { megabytes: MOST_PRODUCT_FILE_MEGABYTES }),
    );
  const file = await sourceFileOf('products', content);
  if (file.headText === null || /^\s*(?:<|SPDXVersion:)/.test(file.headText)) {
    throw new Refusal('BAD_USER_INPUT', say('exposure:unreadableKind'));
  }
  const text = decodeText(Buffer.from(content), refuseGarbled);
  if (JSON_SIGN.test(text)) return readBillOfMaterials(text);
  const separated = separateColumns(
    text,
    (cells) => heads('name', cells) && (heads('version', cells) || heads('vendor', cells)),
  );
  const table = productTable(separated ? await sourceFileOf('products', separated) : file);
  return table ? readTable(table) : readLines(text);
}
