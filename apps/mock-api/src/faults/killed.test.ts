import { readdirSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { sqliteDialect } from '../database/sqliteDialect';
import { openInstallation } from '../installation';
import { titlesFound } from '../modules/publishing/testing';
import { openIndexFile } from '../search/sqlite/indexFile';
import { farwatch } from '../testing/builtCommand';
import { contentsOf, countOf, domainList, inRecords, nvdFeed } from './testing/contents';
import { copyOf, fileOf, killWhen, newFolder, prepare, serve, start } from './testing/rig';

const CVES = 6000;
const PATIENTLY = { timeout: 50_000, interval: 20 };

describe('kill -9 during an import', () => {
  const files = [fileOf('hosts.txt', domainList(2000)), fileOf('nvd.json', nvdFeed(CVES))];
  let empty: string, uninterrupted: object;
  beforeAll(async () => {
    empty = (await prepare()).folder;
    const folder = copyOf(empty);
    expect((await farwatch(folder, 'import', ...files)).status).toBe(0);
    uninterrupted = await contentsOf(folder);
    expect(uninterrupted).toMatchObject({
      found: [{ total: CVES }, { total: 62 }, {}, { total: 1 }, { total: 1 }, {}],
    });
  });

  const stored = (folder: string) => countOf(folder, 'source_records');
  const queued = (folder: string) => countOf(folder, "index_queue where collection = 'cves'");
  const isPartial = (count: number) => count > 0 && count < CVES;

  it('is made good by a rerun, though it is killed while storing and again while indexing', async () => {
    const folder = copyOf(empty);
    await killWhen(start(folder, ['import', ...files]), () => isPartial(stored(folder)));
    expect(stored(folder)).toSatisfy(isPartial);

    await killWhen(
      start(folder, ['import', ...files]),
      () => stored(folder) === CVES && isPartial(queued(folder)),
    );
    expect(queued(folder)).toSatisfy(isPartial);

    expect((await farwatch(folder, 'import', ...files)).status).toBe(0);
    expect(await contentsOf(folder)).toEqual(uninterrupted);
  }, 180_000);
});

describe('kill -9 during an upload', () => {
  it('keeps what was acknowledged, and nothing of the files that were arriving', async () => {
    const prepared = await prepare();
    const { run, admin, temporary } = await serve(prepared);
    const subscriptionIds = [await admin.idOf('Public')];
    await admin.publish({ title: 'Acknowledged', subscriptionIds });
    const { uploadId } = await admin.upload('kept.md', '# Kept\n\nA whole file arrived.');

    const headers = { authorization: `Bearer ${prepared.tokens[0]}`, 'content-length': 2e6 };
    const cutOff = ['ingestion/file?name=half.md', 'sources/nvd/upload?name=half.json'].map(
      (path) =>
        new Promise((resolve) =>
          request(`${run.url}/api/${path}`, { method: 'POST', headers }, resolve)
            .on('error', resolve)
            .write(Buffer.alloc(1e6, ' ')),
        ),
    );
    await killWhen(run, () =>
      readdirSync(temporary, { recursive: true, encoding: 'utf8' }).some(
        (path) => path.endsWith('half.json') && statSync(join(temporary, path)).size > 0,
      ),
    );
    expect(await Promise.all(cutOff)).toEqual([expect.any(Error), expect.any(Error)]);

    const again = (await serve(prepared)).admin;
    expect(JSON.stringify(await again.get('/sources'))).toMatch(/half\.json.*interrupted/i);
    await vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), PATIENTLY);
    expect(countOf(prepared.folder, 'drafts')).toBe(1);
    await again.publish({ subscriptionIds }, { uploadId });
    expect(await titlesFound(again.caller)).toEqual(['Acknowledged', 'Kept']);
  }, 180_000);
});

describe('kill -9 during a migration', () => {
  const [APPLIED, ROWS] = [9, 1_500_000];
  const tablesOf = (folder: string) =>
    inRecords(folder, (db) => db.prepare('select sql from sqlite_schema order by name').all());

  /** The next migration indexes the CVEs: too many for SQLite to keep the index in memory until it commits. */
  async function olderFolder(): Promise<string> {
    const folder = newFolder();
    const db = new Kysely({ dialect: sqliteDialect(join(folder, 'records.db'), true) });
    const migrations = Object.values(
      import.meta.glob('../database/migrations/0*.ts', { eager: true }),
    );
    await sql`create table "migrations" ("number" integer primary key)`.execute(db);
    for (const [index, exports] of migrations.slice(0, APPLIED).entries()) {
      await Object.values(exports)[0](db.schema, async () => {});
      await sql`insert into migrations values (${index + 1})`.execute(db);
    }
    await sql`with recursive made (id) as (select 1 union all select id + 1 from made limit ${ROWS})
      insert into cves (id, cve_id) select id << 32, id + 10000000 from made`.execute(db);
    await db.destroy();
    return folder;
  }

  it('leaves the folder as it was, and the next start migrates it', async () => {
    const folder = await olderFolder();
    const before = tablesOf(folder);
    const command = ['org', 'add', 'Acme', '--domain', 'acme.example'];
    const logged = () => statSync(join(folder, 'records.db-wal'), { throwIfNoEntry: false })?.size;
    await killWhen(start(folder, command), () => Number(logged()) > 500_000);
    expect(logged()).toBeGreaterThan(500_000);
    expect([countOf(folder, 'migrations'), tablesOf(folder)]).toEqual([APPLIED, before]);

    expect((await farwatch(folder, ...command)).status).toBe(0);
    expect(tablesOf(folder)).toEqual(tablesOf((await prepare()).folder));
    expect(countOf(folder, 'cves')).toBe(ROWS);
  }, 180_000);
});

it('waits for the disk before it acknowledges a write, or takes one off the index queue', async () => {
  const FULL = 2;
  const installation = await openInstallation(newFolder());
  const index = openIndexFile(join(installation.folder, 'search.db'));
  const { rows } = await sql`pragma synchronous`.execute(installation.db);
  expect([rows, index.pragma('synchronous')]).toEqual(Array(2).fill([{ synchronous: FULL }]));
  index.close();
  await installation.close();
});
