import { chmod, mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import JSZip from 'jszip';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderWith, readContent, readFrom } from '../testing/readFiles';
import { unpack, type Unpacked } from './files/unpack';
import { epssReader } from './formats/vulnerabilities/epss';

const LIST = 'a.example\nb.example\n';
const PNG = Buffer.from('89504e470d0a1a0a0000000d', 'hex');
const longList = Array.from(
  { length: 30_000 },
  (_, n) => `h${(n * 7919).toString(36)}.example\n`,
).join('');

function zipOf(
  files: Record<string, string | Uint8Array>,
  compression: 'STORE' | 'DEFLATE' = 'DEFLATE',
): Promise<Buffer> {
  const zip = new JSZip();
  for (const [name, content] of Object.entries(files)) zip.file(name, content);
  return zip.generateAsync({ type: 'nodebuffer', compression });
}

async function unpacked(content: Uint8Array, limit: number): Promise<Unpacked[]> {
  const found: Unpacked[] = [];
  for await (const one of unpack(join(await folderWith({ file: content }), 'file'), limit))
    found.push(one);
  return found;
}

describe('folders', () => {
  it('are read in order, without hidden folders, and a link back is followed once', async () => {
    const folder = await folderWith({ 'b.txt': LIST, 'a/z.txt': LIST, '.git/c.txt': LIST });
    await symlink(folder, join(folder, 'a/loop'));
    await symlink(join(folder, 'gone'), join(folder, 'dangling'));
    const { formats, skipped, rejected } = await readFrom(folder);
    expect(Object.keys(formats)).toEqual(['a/z.txt', 'b.txt']);
    expect(skipped).toEqual({ '.git': 'hidden', 'a/loop': 'a folder that has already been read' });
    expect(rejected).toMatchObject([
      { file: 'dangling', reason: 'there is no such file or folder' },
    ]);
  });

  it('go on after a missing path or an empty folder', async () => {
    const folder = await folderWith({ 'b.txt': LIST });
    await mkdir(join(folder, 'empty'));
    const { iocs, rejected } = await readFrom(folder, 'gone', 'empty', 'b.txt');
    expect(rejected.map(({ reason }) => reason)).toEqual([
      'there is no such file or folder',
      'an empty folder',
    ]);
    expect(iocs).toHaveLength(2);
  });

  it.skipIf(process.getuid?.() === 0)('go on after a file that may not be read', async () => {
    const folder = await folderWith({ 'a.txt': LIST, 'b.txt': LIST });
    await chmod(join(folder, 'a.txt'), 0);
    const { iocs, rejected } = await readFrom(folder);
    expect(rejected).toMatchObject([{ file: 'a.txt', reason: 'permission to read it is denied' }]);
    expect(iocs).toHaveLength(2);
  });

  it('go on after a reader fails unexpectedly', async () => {
    const read = vi.spyOn(epssReader, 'read').mockImplementation(() => {
      throw new TypeError('a slip');
    });
    onTestFinished(() => read.mockRestore());
    const { iocs, problems } = await readFrom(
      await folderWith({ a: 'cve,epss,percentile\n', b: LIST }),
    );
    expect(problems).toEqual(['whole file: it could not be read: a slip']);
    expect(iocs).toHaveLength(2);
  });
});

describe('files that are not data', () => {
  const uuid = '00000000-0000-4000-8000-000000000001';

  it.each([
    ['logo.png', PNG, /an image/],
    ['empty.txt', ' \n', /an empty file/],
    ['package.xml', '<?xml version="1.0"?><ioc/>', /XML/],
    ['manifest.json', `{"${uuid}":{"info":"Event"}}`, /manifest/],
    ['hashes.csv', `${'a'.repeat(32)},${uuid}\n`, /hash index/],
    [
      'tool.json',
      `{"icon":"x","name":"Tool","type":"tool","uuid":"${uuid}"}`,
      /galaxy's definition/,
    ],
    ['other.json', '{"colour":1,"size":2}', /its keys are colour, size/],
    ['staff.csv', 'name,email\nTest User,user@a.example\n', /a table without.*name,email/],
  ])('%s is skipped in a folder and rejected when named', async (name, content, reason) => {
    const folder = await folderWith({ [name]: content });
    expect(await readFrom(folder)).toMatchObject({
      rejected: [],
      skipped: { [name]: expect.stringMatching(reason) },
    });
    expect((await readFrom(folder, name)).problems).toEqual([expect.stringMatching(reason)]);
  });

  it('licences and notes are skipped in a folder, and read when named', async () => {
    const folder = await folderWith({
      'README.md': LIST,
      LICENSE: LIST,
      'LICENSES/acme.txt': LIST,
    });
    expect(Object.values((await readFrom(folder)).skipped)).toEqual([
      'a licence',
      'a licence',
      'notes about the folder',
    ]);
    expect((await readFrom(folder, 'README.md')).iocs).toHaveLength(2);
  });

  it('broken JSON is rejected with its place, also in a folder', async () => {
    const { problems } = await readFrom(
      await folderWith({ 'a.dat': '{\n "a": [1,]\n}', 'b.json': '<html>Busy</html>' }),
    );
    expect(problems).toEqual([
      "line 2, column 10: not valid JSON: a comma stands before the closing ']'",
      "line 1, column 1: not valid JSON: expected a value but found '<'",
    ]);
  });
});

describe('archives', () => {
  it('are known by their bytes, inside one another too', async () => {
    const inner = await zipOf({ 'c.txt': LIST });
    const outer = await zipOf({
      'z/b.txt.gz': gzipSync(LIST),
      'in.zip': inner,
      'logo.png': PNG,
      '__MACOSX/._a': 'x',
    });
    const { formats, skipped, rejected } = await readContent('data', gzipSync(outer));
    expect(Object.keys(formats)).toEqual(['data/in.zip/c.txt', 'data/z/b.txt.gz']);
    expect(skipped).toEqual({ 'data/__MACOSX/._a': 'hidden', 'data/logo.png': 'an image' });
    expect(rejected).toEqual([]);
  });

  it.each(['STORE', 'DEFLATE'] as const)(
    'let a large %s entry be read more than once',
    async (method) => {
      const zip = await zipOf({ 'a.txt': longList, 'b.gz': gzipSync(longList) }, method);
      const { iocs, rejected } = await readContent('a.zip', zip);
      expect([iocs.length, rejected]).toEqual([60_000, []]);
    },
  );

  it('leave an office document whole', async () => {
    const docx = await zipOf({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<w/>' });
    expect(await unpacked(docx, 1e6)).toMatchObject([{ kind: 'content', file: { head: docx } }]);
  });

  it('keep what comes before the cut in a gzip file', async () => {
    const rows = Array.from({ length: 50_000 }, (_, n) => `CVE-2099-${n + 1000},0.1,0.25\n`);
    const { records, problems } = await readContent(
      'a.gz',
      gzipSync(`cve,epss,percentile\n${rows.join('')}`).subarray(0, -2000),
    );
    expect(records.length).toBeGreaterThan(30_000);
    expect(problems).toEqual([expect.stringContaining('gzip file is damaged or cut short')]);
  });

  it('report a zip that is cut short, and a damaged entry beside a sound one', async () => {
    const zip = await zipOf({ 'a.txt': 'x.example\n', 'b.txt': LIST }, 'STORE');
    expect((await readContent('a.zip', zip.subarray(0, -30))).problems).toEqual([
      expect.stringContaining('damaged or cut short'),
    ]);
    zip.write('y', zip.indexOf('x.example'));
    const { iocs, rejected } = await readContent('a.zip', zip);
    expect(rejected).toMatchObject([
      { file: 'a.zip/a.txt', reason: expect.stringContaining('checksum') },
    ]);
    expect(iocs).toHaveLength(2);
  });

  it('stop at the bounds on nesting and expansion', async () => {
    const nested = [1, 2, 3, 4].reduce((bytes) => gzipSync(bytes), gzipSync(LIST));
    expect((await readContent('a.gz', nested)).problems).toEqual([
      'whole file: archives are nested more than 4 deep',
    ]);
    const part = 'x'.repeat(40_000);
    const found = await unpacked(await zipOf({ a: part, b: part, c: part, d: part }), 100_000);
    expect(found.map(({ kind }) => kind)).toEqual(['content', 'content', 'failed']);
  });
});

it('reads a STIX type in any case', async () => {
  const pattern = "[domain-name:value = 'a.example']";
  const text = JSON.stringify({ id: 'indicator--01', type: 'Indicator', pattern });
  expect((await readContent('a.json', text)).iocs).toMatchObject([{ value: 'a.example' }]);
});

it('does not store a warninglist whose entries are no array as an empty one', async () => {
  const text = JSON.stringify({ name: 'Ours', version: 1, list: 'a.example' });
  expect(await readContent('a.json', text)).toMatchObject({
    records: [],
    problems: [expect.stringContaining('must be an array')],
  });
});
