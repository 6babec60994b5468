import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openInstallation } from '../installation';
import { addUser } from '../modules/accounts/users';
import { report } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { restoreBackup } from './restoreBackup';
import { filesIn, tablesIn } from './testing/contents';
import { writeBackup } from './writeBackup';

let server, good, bytes, entries;
let count = 0;
const fresh = (): string => join(server.folder, `place-${++count}`);

function fileOf(content: Buffer | string): string {
  const file = fresh();
  fs.writeFileSync(file, content);
  return file;
}

function archiveOf(list): Promise<Buffer> {
  const tar = pack();
  for (const { content, ...header } of list) tar.entry(header, content);
  tar.finalize();
  return buffer(tar).then((plain) => gzipSync(plain, { level: 1 }));
}

function withManifest(change, rest = entries.slice(1)): Promise<Buffer> {
  const manifest = JSON.parse(entries[0].content);
  const content = JSON.stringify({ ...manifest, ...change(manifest) });
  return archiveOf([{ name: entries[0].name, content }, ...rest]);
}

/** An archive whose manifest vouches for these entries. */
function vouchingFor(list): Promise<Buffer> {
  const files = list.map(({ name, content = '' }) => ({
    path: name,
    size: content.length,
    sha256: createHash('sha256').update(content).digest('hex'),
  }));
  return withManifest(() => ({ files }), list);
}
const withExtra = (entry) => vouchingFor([...entries.slice(1), entry]);

function flipped(source: Buffer, at: number): Buffer {
  const copy = Buffer.from(source);
  copy[at] ^= 0xff;
  return copy;
}

async function usedFolder(): Promise<string> {
  const folder = fresh();
  const installation = await openInstallation(folder, { isBulkLoad: true });
  await addUser(installation.db, { email: 'old@vendor.example', role: 'GLBADM' }, new Date());
  await installation.close();
  fs.mkdirSync(join(folder, 'mail'));
  fs.writeFileSync(join(folder, 'mail/old.eml'), 'Old mail');
  return folder;
}

beforeAll(async () => {
  server = await TestServer.start();
  await server.store([report('Paper Moth returns')]);
  fs.mkdirSync(join(server.installation.folder, 'mail'));
  fs.writeFileSync(join(server.installation.folder, 'mail/1.eml'), 'A letter');
  await writeBackup(server.installation, (good = fresh()));
  bytes = fs.readFileSync(good);
  const tar = extract();
  tar.end(gunzipSync(bytes));
  entries = [];
  for await (const entry of tar)
    entries.push({ name: entry.header.name, content: await buffer(entry) });
});
afterAll(() => server.stop());

describe('a bad file is refused, and the folder stays as it was', () => {
  let folder, before;
  beforeAll(async () => {
    before = filesIn((folder = await usedFolder()));
  });
  const OUTSIDE = /would leave the data folder/;

  it.each([
    ['empty', () => '', /is not a Farwatch backup/],
    ['text', () => 'Dear reader,\n'.repeat(100), /is not a Farwatch backup/],
    ['gzipped text', () => gzipSync('Dear reader'), /is not a Farwatch backup/],
    ['a bare database', () => entries[1].content, /is not a Farwatch backup/],
    ['another archive', () => archiveOf(entries.slice(1)), /is not a Farwatch backup/],
    ['cut at its start', () => bytes.subarray(0, 40), /is truncated/],
    ['cut in half', () => bytes.subarray(0, bytes.length / 2), /is truncated/],
    ['without its last byte', () => bytes.subarray(0, -1), /is truncated/],
    ['unzipped and cut', () => gunzipSync(bytes).subarray(0, 50_000), /is truncated/],
    ['without a file', () => archiveOf(entries.slice(0, 2)), /truncated: it lacks "mail\/1.eml"/],
    ['changed in the middle', () => flipped(bytes, bytes.length >> 1), /is corrupt/],
    ["changed in gzip's checksum", () => flipped(bytes, bytes.length - 6), /is corrupt/],
    [
      'changed and zipped again',
      () => gzipSync(flipped(gunzipSync(bytes), 50_000)),
      /corrupt: "records.db" does not match its checksum/,
    ],
    ['a broken manifest', () => withManifest(() => ({ files: 3 })), /manifest cannot be read/],
    ['a newer format', () => withManifest(() => ({ format: 2, files: 3 })), /newer release/],
    ['newer records', () => withManifest(() => ({ migrations: 9999 })), /newer release/],
    [
      'records that are no database',
      () => vouchingFor([{ name: 'records.db', content: 'x'.repeat(5000) }]),
      /corrupt: its records/,
    ],
    [
      'larger than the disk',
      () => withManifest(({ files }) => ({ files: [{ ...files[0], size: 2 ** 52 }] })),
      /unpacks to \d+ MB/,
    ],
    ['a path upwards', () => withExtra({ name: '../escaped', content: 'x' }), OUTSIDE],
    ['a path with backslashes', () => withExtra({ name: '..\\escaped', content: 'x' }), OUTSIDE],
    [
      'an absolute path that is not listed',
      () => archiveOf([...entries, { name: join(server.folder, 'escaped'), content: 'x' }]),
      OUTSIDE,
    ],
    [
      'a link',
      () => withExtra({ name: 'up', type: 'symlink', linkname: '..' }),
      /not a plain file/,
    ],
    ['an entry twice', () => archiveOf([...entries, entries[2]]), /does not belong/],
    ['a journal', () => withExtra({ name: 'records.db-wal', content: 'x' }), /does not belong/],
  ])('%s', async (_name, make, cause) => {
    const restoring = restoreBackup(fileOf(await make()), folder, { mayReplace: true });
    await expect(restoring).rejects.toThrow(cause);
    expect(filesIn(folder)).toEqual(before);
    expect(fs.readdirSync(folder).sort()).toEqual(['mail', 'records.db', 'search.db']);
    expect(fs.existsSync(join(server.folder, 'escaped'))).toBe(false);
  });

  it('missing, or a folder', async () => {
    await expect(restoreBackup(fresh(), folder)).rejects.toThrow(/There is no file/);
    await expect(restoreBackup(server.folder, folder)).rejects.toThrow(/is not a file/);
  });
});

describe('the folder restored into', () => {
  it('may have been set up, and keeps files that are not ours', async () => {
    const folder = fresh();
    await (await openInstallation(folder)).close();
    const file = join(folder, 'unzipped.tar');
    fs.writeFileSync(file, gunzipSync(bytes));
    expect((await restoreBackup(file, folder)).setAside).toBeNull();
    expect(tablesIn(folder).reports).toHaveLength(1);
    expect(fs.readdirSync(folder).sort()).toEqual([
      'mail',
      'records.db',
      'search.db',
      'unzipped.tar',
    ]);
  });

  it('is refused when it holds data, unless told, and then the data is kept aside', async () => {
    const folder = await usedFolder();
    const before = filesIn(folder);
    await expect(restoreBackup(good, folder)).rejects.toThrow(/already holds data.*--replace/);
    expect(filesIn(folder)).toEqual(before);

    const { setAside } = await restoreBackup(good, folder, { mayReplace: true });
    expect(filesIn(setAside)).toEqual(before);
    expect(tablesIn(folder).users).toEqual([]);
    expect(fs.readdirSync(join(folder, 'mail'))).toEqual(['1.eml']);
  });

  it('counts users as data, and damaged records too', async () => {
    const folder = await usedFolder();
    fs.rmSync(join(folder, 'mail'), { recursive: true });
    await expect(restoreBackup(good, folder)).rejects.toThrow(/already holds data/);
    fs.writeFileSync(join(folder, 'records.db'), 'damaged '.repeat(1000));
    await expect(restoreBackup(good, folder)).rejects.toThrow(/already holds data/);
    const { setAside } = await restoreBackup(good, folder, { mayReplace: true });
    expect(fs.readFileSync(join(setAside, 'records.db'), 'utf8')).toMatch(/^damaged/);
    expect(tablesIn(folder).reports).toHaveLength(1);
  });

  it('is refused when something opens it while the backup is unpacked', async () => {
    const folder = fresh();
    let opening;
    const onProgress = () => void (opening ??= openInstallation(folder));
    await expect(restoreBackup(good, folder, { onProgress })).rejects.toThrow(/is in use/);
    await (await opening).close();
    expect(tablesIn(folder).reports).toEqual([]);
  });
});
