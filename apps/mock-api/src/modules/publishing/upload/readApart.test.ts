import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { build } from 'tsup';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { englishOf } from '../../../i18n/translate';
import { pdfOf } from '../../../import/formats/documents/testing/pdfOf';
import { readApart } from './readApart';
import { readUpload, type Reading } from './readUpload';

// Inside the workspace, so that the built file finds its dependencies.
const CACHE = fileURLToPath(new URL('../../../../node_modules/.cache', import.meta.url));
const PDF = pdfOf([[['Gateway intrusions', 72, 72, 20]]]);

const reasonOf = (read: Reading): string => ('reason' in read ? englishOf(read.reason) : '');

let outDir: string;
let script: URL;

beforeAll(async () => {
  mkdirSync(CACHE, { recursive: true });
  outDir = mkdtempSync(join(CACHE, 'upload-reader-'));
  const reader = fileURLToPath(new URL('./readerProcess.ts', import.meta.url));
  await build({ entry: [reader], outDir, silent: true });
  writeFileSync(join(outDir, 'package.json'), '{"type":"module"}');
  script = pathToFileURL(join(outDir, 'readerProcess.js'));
});
afterAll(() => rmSync(outDir, { recursive: true }));

test('a process of its own reads a file as this thread would', async () => {
  const upload = { name: 'a.pdf', bytes: PDF };
  const read = await readApart(script, upload);
  expect(read).toMatchObject({ report: { title: 'Gateway intrusions' } });
  expect(read).toEqual(await readUpload(upload));
});

test('a small PDF whose page unpacks past the memory cap is given up', async () => {
  const packed = deflateSync(Buffer.alloc(300 * 1024 * 1024, ' '), { level: 1 });
  const stream = `<< /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed.toString('latin1')}\nendstream`;
  const text = PDF.toString('latin1').replace(/<< \/Length[^]*endstream/, () => stream);
  const upload = { name: 'a.pdf', bytes: Buffer.from(text, 'latin1') };
  expect(reasonOf(await readApart(script, upload, { seconds: 55, megabytes: 250 }))).toContain(
    'needs over 250 MB of memory',
  );
});

test('a reading that has not ended when its time is up is given up', async () => {
  const caps = { seconds: 0, megabytes: 1024 };
  expect(reasonOf(await readApart(script, { name: 'a.pdf', bytes: PDF }, caps))).toContain(
    'takes over 0 s',
  );
});
