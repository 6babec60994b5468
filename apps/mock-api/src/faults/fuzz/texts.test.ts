import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect } from 'vitest';
import { csvRows } from '../../import/csv/rows';
import { streamJson } from '../../import/json/streamJson';
import { UnreadableFile } from '../../import/reader';
import { readProducts } from '../../modules/exposure/productFile';
import { readUpload } from '../../modules/publishing/upload/readUpload';
import { Refusal } from '../../refusal';
import { inPieces } from '../../testing/inPieces';
import { fuzz, mutated, reshaped, textOf } from './fuzzing';

const PIECE = fc.integer({ min: 1, max: 30 });

const JSON_TEXT = mutated(
  '{"c": "d\\"\\u00e9"}, [true, null], -0.1, 1.5e3, "]", {}',
  textOf('{ } [ ] , : " \\ \\u 0 - e . true', 2),
).map((items) => `{"a": [{"b": "}"}], "items": [${items}], "e": {}}`);
fuzz(
  'streamed JSON is what JSON.parse reads, or is reported as broken',
  3000,
  fc.tuple(JSON_TEXT, PIECE),
  async ([text, size]) => {
    const [values, faults] = [[], []];
    try {
      const context = { reject: (place: string) => void faults.push(place) };
      for await (const { value } of streamJson(await inPieces(text, size), ['items.*'], context))
        values.push(value);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      faults.push(error.place);
    }
    let whole;
    try {
      whole = JSON.parse(text);
    } catch {
      return expect(faults).not.toEqual([]);
    }
    expect(faults).toEqual([]);
    expect(values).toEqual(whole.items);
  },
);

const CELL = fc
  .array(fc.constantFrom(...'a,;|\t"\n é攻'), { maxLength: 6 })
  .map((letters) => `x${letters.join('')}x`);
const TABLE = fc.record({
  rows: fc.array(fc.array(CELL, { minLength: 1, maxLength: 4 }), { maxLength: 5 }),
  delimiter: fc.constantFrom(...',;|\t'),
  record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
  size: PIECE,
});
fuzz(
  'a table that a library wrote is read back cell for cell',
  1000,
  TABLE,
  async ({ rows, size, ...options }) => {
    const file = await inPieces(stringify(rows, { ...options, quoted_match: /\n|; / }), size);
    const read = [];
    for await (const { cells } of csvRows(file, options.delimiter)) read.push(cells);
    expect(read).toEqual(rows);
  },
);

const DOCUMENT = fc.tuple(
  textOf(
    '\n \n title: tlp: date: tags: - [ ] { } , : & * ! | > # ? % \t*a {a:*b} red 2099-01-02',
    10,
  ),
  textOf(
    '\n \n\n # ``` | --- * [ ]( ) ![ < > </ <table> <tr><td> <pre> <script> <a href=" <!-- &# &amp; TLP:RED a[.]example text',
    30,
  ),
);
fuzz(
  'front matter, Markdown and HTML give a titled report, or a reason',
  700,
  DOCUMENT,
  async ([front, body]) => {
    const read = await readUpload({
      name: 'a.md',
      bytes: Buffer.from(`---\ntags:${front}\n---\n${body}`),
    });
    if (!('reason' in read)) expect(read.report.title.trim()).not.toBe('');
  },
);

const PRODUCTS = fc.oneof(
  textOf('\n \n Name Vendor Version , ; " Hub 1.2 v2 cpe:2.3:a: acme: pkg:npm/ % %40 @ / ( )', 20),
  reshaped({
    bomFormat: 'CycloneDX',
    components: [
      {
        name: 'Hub',
        version: '1',
        purl: 'pkg:npm/hub@1',
        supplier: { name: 'Acme' },
        components: [{ cpe: 'cpe:/a:acme:os' }],
      },
    ],
  }),
  reshaped({
    spdxVersion: 'SPDX-2.3',
    packages: [
      {
        name: 'Hub',
        versionInfo: '1',
        externalRefs: [{ referenceType: 'purl', referenceLocator: 'pkg:npm/hub@1' }],
      },
    ],
  }),
);
fuzz('a product list gives named products, or a refusal', 2000, PRODUCTS, async (text) => {
  const products = await readProducts(text).catch((error: unknown) => {
    if (error instanceof Refusal) return [];
    throw error;
  });
  for (const { name } of products) expect(name.trim()).not.toBe('');
});
