import {
  draftOfCpe,
  draftOfLine,
  MOST_PRODUCT_FILE_MEGABYTES,
  type ProductDraft,
} from '@farwatch/domain';
import { say, type MessageKey, type MessageValues } from '../../i18n/message';
import { findTable, tableRows, type CsvTable } from '../../import/csv/table';
import { sourceFileOf } from '../../import/files/sourceFile';
import type { ReadContext } from '../../import/reader';
import { Refusal } from '../../refusal';
import { draftOfIdentifiers, readBillOfMaterials } from './billOfMaterials';
import { malformedCpe } from './checkExposure';

const HEADINGS = {
  name: [
    'product',
    'productname',
    'software',
    'softwarename',
    'application',
    'component',
    'package',
    'displayname',
    'name',
  ],
  vendor: ['vendor', 'vendorname', 'publisher', 'manufacturer', 'supplier'],
  version: [
    'version',
    'productversion',
    'softwareversion',
    'installedversion',
    'displayversion',
    'release',
  ],
  cpe: ['cpe', 'cpe23', 'cpename', 'cpe23uri', 'cpeuri'],
  purl: ['purl', 'packageurl'],
} as const;
type Column = keyof typeof HEADINGS;

const lineOf = (place: string): number => Number(place.replace(/\D/g, ''));

function refuse(place: string, key: MessageKey, values: MessageValues = {}): never {
  throw new Refusal('BAD_USER_INPUT', say(key, { ...values, line: lineOf(place) }));
}

async function readTable(table: CsvTable<Column>): Promise<ProductDraft[]> {
  const drafts: ProductDraft[] = [];
  const context: Pick<ReadContext, 'reject'> = {
    // The only fault that the CSV reader itself reports.
    reject: (place) => refuse(place, 'exposure:row.unclosedQuote'),
  };
  for await (const row of tableRows(table, context as ReadContext)) {
    if (row.misfit) {
      const [count, columns] = [row.cells.findLastIndex(Boolean) + 1, table.header.cells.length];
      refuse(row.place, 'exposure:row.tooWide', { count, columns });
    }
    const cell = (column: Column): string | undefined =>
      row.get(column).replace(/\s+/g, ' ') || undefined;
    const [name, vendor, cpe, purl] = [cell('name'), cell('vendor'), cell('cpe'), cell('purl')];
    // Spreadsheets mark text with an apostrophe, and some write 2.4 with a decimal comma.
    const version = cell('version')
      ?.replace(/^'/, '')
      .replace(/^(\d+),(\d+)$/, '$1.$2');
    if (cpe && /^cpe:/i.test(cpe) && !draftOfCpe(cpe)) throw malformedCpe(cpe, lineOf(row.place));
    if (!(name ?? cpe ?? purl) && (vendor ?? version))
      refuse(row.place, 'exposure:row.nameMissing');
    const written = name && !('version' in table.positions) ? draftOfLine(name) : { name, version };
    drafts.push(...draftOfIdentifiers({ vendor, cpe, purl, ...written }));
  }
  return drafts;
}

function readLines(text: string): ProductDraft[] {
  return text.split(/\r\n|[\r\n]/).flatMap((written, at) => {
    const line = written.replace(/["\u200b\ufeff]/g, '').trim();
    if (/^(?:#|[\s,;]*$)/.test(line)) return [];
    if (/^cpe:/i.test(line) && !draftOfCpe(line)) throw malformedCpe(line, at + 1);
    return draftOfLine(line);
  });
}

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
  let text = '';
  for await (const chunk of file.text()) text += chunk;
  if (/^\s*[{[]/.test(text)) return readBillOfMaterials(text);
  const table = findTable(file, HEADINGS, (has) => has('name') || has('cpe') || has('purl'));
  return table ? readTable(table) : readLines(text);
}
