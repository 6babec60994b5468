import type { KevEntry } from '@farwatch/domain';
import { z } from 'zod';
import { findTable, tableDateParser, tableRows, type CsvTable } from '../../csv/table';
import { parseDate, parseDay } from '../../dates';
import { jsonShape } from '../../json/jsonShape';
import type { ReadContext, Reader, SourceFile } from '../../reader';
import { compact, cveId, day, listOf, optionalText, weaknessesIn } from './fields';
import { layoutOf } from './layout';
import { checkedRecords, describeIssue } from './recordReader';

/** JSON and CSV differ in their white space, and must give the same entry. */
const words = optionalText.transform((text) => text?.replace(/\s+/g, ' '));

const entry = z
  .object({
    cveID: cveId,
    vendorProject: words,
    product: words,
    vulnerabilityName: words,
    dateAdded: day.pipe(z.string()),
    shortDescription: words,
    requiredAction: words,
    dueDate: day,
    knownRansomwareCampaignUse: words,
    notes: words,
    cwes: listOf(z.string()),
  })
  .transform((raw): KevEntry => ({
    ...compact({
      cveId: raw.cveID,
      vendor: raw.vendorProject ?? '',
      product: raw.product ?? '',
      name: raw.vulnerabilityName,
      description: raw.shortDescription ?? '',
      dateAdded: raw.dateAdded,
      dueDate: raw.dueDate,
      requiredAction: raw.requiredAction,
      notes: raw.notes,
      weaknesses: weaknessesIn(raw.cwes),
    }),
    isRansomware: /^(?:known|yes|true)$/i.test(raw.knownRansomwareCampaignUse ?? ''),
  }));

export const kevJsonReader: Reader = {
  format: 'KEV JSON',
  recognises: async (file) => (await layoutOf(file))?.format === 'kev',
  async *read(file, context) {
    const shape = await jsonShape(file);
    const dateAt = (key: string): string | undefined => parseDate(String(shape?.get(key))).iso;
    const version = dateAt('dateReleased') ?? dateAt('catalogVersion') ?? '';
    for await (const { place, data } of checkedRecords(file, context, entry)) {
      yield { kind: 'kev', place, version, entry: data };
    }
  },
};

const HEADINGS = {
  cveID: ['cveid', 'cve'],
  vendorProject: ['vendorproject', 'vendor'],
  product: ['product'],
  vulnerabilityName: ['vulnerabilityname'],
  dateAdded: ['dateadded', 'dateaddedtocatalog'],
  shortDescription: ['shortdescription', 'description'],
  requiredAction: ['requiredaction', 'action'],
  dueDate: ['duedate'],
  knownRansomwareCampaignUse: ['knownransomwarecampaignuse'],
  notes: ['notes'],
  cwes: ['cwes', 'cwe'],
};
type Column = keyof typeof HEADINGS;
const COLUMNS = Object.keys(HEADINGS) as Column[];

const kevTable = (file: SourceFile): CsvTable<Column> | null =>
  findTable(file, HEADINGS, (has) => has('cveID') && has('dateAdded') && has('vendorProject'));

async function* csvEntries(
  table: CsvTable<Column>,
  context?: ReadContext,
): AsyncIterable<{ place: string; entry: KevEntry }> {
  const readDate = tableDateParser(table, ['dateAdded', 'dueDate'], parseDay);
  for await (const { place, get, misfit } of tableRows(table, context)) {
    const settled = async (column: Column): Promise<string> =>
      (await readDate(get(column))).iso ?? get(column);
    const result = entry.safeParse({
      ...Object.fromEntries(COLUMNS.map((column) => [column, get(column)])),
      dateAdded: await settled('dateAdded'),
      dueDate: await settled('dueDate'),
      cwes: [get('cwes')],
    });
    if (!result.success) context?.reject(place, misfit ?? describeIssue(result.error));
    else if (misfit) context?.reject(place, misfit);
    else yield { place, entry: result.data };
  }
}

export const kevCsvReader: Reader = {
  format: 'KEV CSV',
  recognises: (file) => kevTable(file) !== null,
  async *read(file, context) {
    const table = kevTable(file);
    if (!table) return;
    // The CSV has no date. Its latest addition orders it among CSVs, and the 0 below any dated catalogue.
    let latest = '';
    for await (const { entry } of csvEntries(table)) {
      if (entry.dateAdded > latest) latest = entry.dateAdded;
    }
    for await (const found of csvEntries(table, context)) {
      yield { kind: 'kev', version: `0 ${latest}`, ...found };
    }
  },
};
