import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { farwatch } from '../testing/builtCommand';
import { contentsOf, domainList, nvdFeed } from './testing/contents';
import { copyOf, fileOf, prepare, serve, type Prepared } from './testing/rig';

type Damage = (bytes: Buffer, path: string) => Buffer;

/** The file still opens: only reading these tables shows it. */
const inTables =
  (names: string): Damage =>
  (bytes, path) => {
    const database = new Sqlite(path);
    const pages = database.prepare('select pgoffset, pgsize from dbstat where name glob ?').raw();
    for (const [offset, size] of pages.all(names)) bytes.fill(0xab, offset, offset + size);
    database.close();
    return bytes;
  };

const OBVIOUS: [string, Damage][] = [
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['emptied', () => Buffer.alloc(0)],
  ['overwritten at its start', (bytes) => bytes.fill('x', 0, 200)],
];

const files = [fileOf('hosts.txt', domainList(100)), fileOf('nvd.json', nvdFeed(300))];
let sound: Prepared, contents: object;
beforeAll(async () => {
  sound = await prepare();
  await farwatch(sound.folder, 'import', ...files);
  contents = await contentsOf(sound.folder);
});

function damaged(name: string, damage: Damage): string {
  const folder = copyOf(sound.folder);
  const path = join(folder, name);
  writeFileSync(path, damage(readFileSync(path), path));
  return folder;
}

describe('records.db', () => {
  it.each([...OBVIOUS, ['damaged within', inTables('source_records')]])(
    'is left alone when %s, with advice to restore it',
    async (_, damage) => {
      const folder = damaged('records.db', damage);
      const before = readFileSync(join(folder, 'records.db'));
      const { status, stderr } = await farwatch(folder, 'import', files[1]);
      expect(stderr).toMatch(/^error: records\.db .* is damaged.*`farwatch restore`/m);
      expect([status, before.equals(readFileSync(join(folder, 'records.db')))]).toEqual([1, true]);
    },
  );
});

describe('search.db', () => {
  it.each(OBVIOUS)('is rebuilt at the start when %s', async (_, damage) => {
    const folder = damaged('search.db', damage);
    expect((await farwatch(folder, 'import', ...files)).status).toBe(0);
    expect(await contentsOf(folder)).toEqual(contents);
  });

  it('is rebuilt when a write meets damage', async () => {
    const folder = damaged('search.db', inTables('chunks'));
    const more = fileOf('more.txt', 'one.example\ntwo.example\n');
    const { status, stderr } = await farwatch(folder, 'import', more);
    expect([status, stderr]).toEqual([0, expect.stringContaining('search.db is damaged')]);
    expect(await contentsOf(folder)).toMatchObject({
      found: [{ total: 300 }, {}, {}, { total: 2 }, {}, {}],
    });
  });

  it.each(['chunks', 'cves_text_data'])(
    'is rebuilt while serving when a search meets damage in %s, and never finds too little',
    async (table) => {
      const { admin } = await serve({ ...sound, folder: damaged('search.db', inTables(table)) });
      const search = () => admin.caller.ask('{ cves(search: "flaw") { totalCount } }');
      expect((await search()).errors).toMatchObject([
        { message: expect.stringContaining('being rebuilt'), extensions: { code: 'UNAVAILABLE' } },
      ]);
      const found = await vi.waitUntil(async () => (await search()).data?.cves, 50_000);
      expect(found).toEqual({ totalCount: 300 });
    },
  );
});
