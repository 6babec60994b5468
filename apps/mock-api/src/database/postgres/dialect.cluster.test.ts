import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openDatabase } from '../../cluster/openDatabase';
import { TcpRelay } from '../../testing/cluster/tcpRelay';
import { createTestCluster } from '../../testing/cluster/testCluster';
import { readCounter } from '../counters';
import { KNOWN_MIGRATIONS } from '../migrate';
import { readSetting, writeSetting } from '../settings';

let cluster, relay, one, other;
beforeAll(async () => {
  cluster = await createTestCluster({ isBlank: true });
  relay = await TcpRelay.start(cluster.database);
  [one, other] = await Promise.all([openDatabase(relay.url), openDatabase(cluster.database)]);
});
afterAll(async () => {
  await Promise.all([one.destroy(), other.destroy(), relay.stop()]);
  await cluster.remove();
});

const addOne = (db, name) =>
  db.transaction().execute(async (trx) => {
    await writeSetting(trx, name, String(Number(await readSetting(trx, name)) + 1));
  });

it('migrates once when two start together', async () => {
  expect(await one.selectFrom('migrations').selectAll().execute()).toHaveLength(KNOWN_MIGRATIONS);
});

it('loses no update between two pools', async () => {
  await Promise.all(Array.from({ length: 40 }, (_, at) => addOne(at % 2 ? one : other, 'sum')));
  expect(await readSetting(one, 'sum')).toBe('40');
});

it('reads while more writers wait than there are connections, lone statements among them', async () => {
  let waiting;
  await other.transaction().execute(async (trx) => {
    waiting = [
      writeSetting(one, 'lone', 'written'),
      ...Array.from({ length: 30 }, () => addOne(one, 'waited')),
    ];
    const locks = sql`select from pg_locks join pg_database on pg_database.oid = database
      where locktype = 'advisory' and not granted and datname = current_database()`;
    await expect
      .poll(async () => (await locks.execute(trx)).rows.length, { timeout: 60_000 })
      .toBe(1);
    expect([await readSetting(one, 'lone'), await readSetting(one, 'waited')]).toEqual([
      null,
      null,
    ]);
  });
  await Promise.all(waiting);
  expect([await readSetting(one, 'lone'), await readSetting(one, 'waited')]).toEqual([
    'written',
    '30',
  ]);
});

it('never calls a transaction committed after one of its statements failed', async () => {
  const work = one.transaction().execute(async (trx) => {
    await writeSetting(trx, 'aborted', 'yes');
    await sql`select 1 / 0`.execute(trx).catch(() => {});
  });
  await expect(work).rejects.toThrow('aborted');
  expect(await readSetting(one, 'aborted')).toBeNull();
});

it("keeps a row's values out of its errors", async () => {
  const error = await one
    .insertInto('settings')
    .values({ name: null, value: 'a secret' })
    .execute()
    .catch((fault) => fault);
  expect(error.code).toBe('23502');
  expect(JSON.stringify([error, error.stack])).not.toContain('a secret');
});

it('frees the lock and recovers when the connection is lost within a transaction', async () => {
  const work = one.transaction().execute(async (trx) => {
    await writeSetting(trx, 'cut', 'first');
    relay.cut();
  });
  await expect(work).rejects.toThrow('PostgreSQL is unavailable');
  await expect(readCounter(one, 'index')).rejects.toThrow('PostgreSQL is unavailable');
  await addOne(other, 'cut');
  relay.mend();
  await addOne(one, 'cut');
  expect(await readSetting(one, 'cut')).toBe('2');
});

it('gathers statistics after a bulk load', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => ({ cve_id: `CVE-2099-${at}` }));
  await one.insertInto('cves').values(rows).execute();
  const known = await sql`select reltuples from pg_class where relname = 'cves'`.execute(one);
  expect(known.rows).toEqual([{ reltuples: 3000 }]);
});
