import { createHash, randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { copyRecords } from '../database/copyRecords';
import { openInstallation } from '../installation';
import { loadSample } from '../sample/loadSample';
import { COLLECTIONS, EVERYTHING } from '../search/engine';
import { CommandRun } from '../testing/builtCommand';
import { createTestCluster } from '../testing/cluster/testCluster';

const scratch = mkdtempSync(join(tmpdir(), 'farwatch-move-'));
const [folder, unused, archive] = ['data', 'unused', 'backup.tar.gz'].map((name) =>
  join(scratch, name),
);
const LAST_ID = 5_000_000_000;
let first, second, original;

function farwatch(cluster, dataFolder, ...args) {
  const env = { FARWATCH_DATABASE_URL: cluster?.database, FARWATCH_SEARCH_URL: cluster?.search };
  return new CommandRun(dataFolder, args, env).ended;
}

async function within(cluster, dataFolder, work) {
  const installation = await openInstallation(dataFolder, { cluster });
  return work(installation).finally(installation.close);
}

const digestOf = (content): string => createHash('sha256').update(content).digest('hex');
const filesOf = (path) =>
  readdirSync(path).map((name) => [name, digestOf(readFileSync(join(path, name)))]);

/** Every row, but for those that indexing and the commands themselves write, and the index's counts. */
async function contentOf({ db, engine }) {
  const content = {};
  for (const { name } of await db.introspection.getTables()) {
    let rows = db.selectFrom(name).selectAll();
    if (name === 'settings' || name === 'counters') rows = rows.where('name', 'not like', 'index%');
    if (name === 'audit_log') rows = rows.where('action', 'not like', 'backup%');
    const texts = (await rows.execute()).map((row) => JSON.stringify(row)).sort();
    content[name] = [texts.length, digestOf(texts.join())];
  }
  for (const collection of COLLECTIONS) {
    const { total } = await engine.search({ collection, visible: EVERYTHING, query: EVERYTHING });
    content[`indexed ${collection}`] = total;
  }
  return content;
}

async function nextId({ db }) {
  const hit = db.insertInto('rate_limit_hits').values({ key: '', expires_at: '' }).returning('id');
  const { id } = await hit.executeTakeFirst();
  await db.deleteFrom('rate_limit_hits').where('id', '=', id).execute();
  return id;
}

beforeAll(async () => {
  [first, second] = [await createTestCluster({ isBlank: true }), await createTestCluster()];
  original = await within(undefined, folder, async (installation) => {
    const { db } = installation;
    await loadSample(installation);
    const image = { source_key: 'odd\0key', media_type: 'image/png', bytes: randomBytes(100_000) };
    await db.insertInto('actor_images').values(image).execute();
    await db
      .insertInto('rate_limit_hits')
      .values({ id: LAST_ID, key: '', expires_at: '' })
      .execute();
    await db.deleteFrom('rate_limit_hits').execute();
    return contentOf(installation);
  });
});

afterAll(async () => {
  await Promise.all([first.remove(), second.remove()]);
  rmSync(scratch, { recursive: true });
});

const refusal = (cause) => ({ status: 1, stderr: expect.stringContaining(cause) });

it('refuses half a cluster, a folder that is none, and one in use', async () => {
  expect(await farwatch({ database: first.database }, unused, 'sample', 'remove')).toMatchObject(
    refusal('FARWATCH_SEARCH_URL is not'),
  );
  expect(await farwatch(first, unused, 'move-to-cluster')).toMatchObject(
    refusal('not a data folder'),
  );
  expect(
    await within(undefined, folder, () => farwatch(first, folder, 'move-to-cluster')),
  ).toMatchObject(refusal('in use'));
});

it('copies nothing when the last table fails', async () => {
  await within(second, unused, async (cluster) => {
    const tables = await cluster.db.introspection.getTables();
    let left = tables.filter(({ name }) => name !== 'migrations').length;
    const onTable = (): void => {
      if (--left === 0) throw new Error('Cut short');
    };
    await expect(
      within(undefined, folder, ({ db }) => copyRecords(db, cluster.db, { onTable })),
    ).rejects.toThrow('Cut short');
    expect(await cluster.db.selectFrom('organisations').select('is_vendor').execute()).toEqual([
      { is_vendor: 1 },
    ]);
  });
});

it('moves every row, indexes them, gives out no id twice, and leaves the folder as it was', async () => {
  const before = filesOf(folder);
  expect(await farwatch(first, folder, 'move-to-cluster')).toMatchObject({ status: 0 });
  expect(filesOf(folder)).toEqual(before);
  expect(original['indexed reports']).toBeGreaterThan(10);
  expect(await within(first, unused, contentOf)).toEqual(original);
  expect(await within(first, unused, nextId)).toBe(LAST_ID + 1);
  expect(await farwatch(first, folder, 'move-to-cluster')).toMatchObject(
    refusal('already holds data'),
  );
});

it("restores a cluster's backup into an empty cluster, and into a folder", async () => {
  expect(await farwatch(second, unused, 'backup', archive)).toMatchObject(refusal('holds no data'));
  expect(await farwatch(first, unused, 'backup', archive)).toMatchObject({ status: 0 });
  expect(await farwatch(first, unused, 'restore', archive)).toMatchObject(
    refusal('already holds data'),
  );
  for (const [cluster, target] of [
    [second, unused],
    [undefined, join(scratch, 'restored')],
  ]) {
    expect(await farwatch(cluster, target, 'restore', archive)).toMatchObject({ status: 0 });
    expect(await within(cluster, target, contentOf)).toEqual(original);
    expect(await within(cluster, target, nextId)).toBe(LAST_ID + 2);
  }
});
