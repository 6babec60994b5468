import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Author, titlesFound } from '../modules/publishing/testing';
import { CommandRun } from '../testing/builtCommand';
import { report, sighting } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { queueEnds } from './indexQueue';
import { reindex } from './reindex';
import { resumeIndexing } from './resumeIndexing';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

let server, admin;
beforeEach(async () => {
  server = await TestServer.start();
  admin = new Author(await server.caller());
});
afterEach(() => server.stop());

const countOf = async (list, term = '*') =>
  (await admin.caller.get(`{ ${list}(searchTerm: "${term}") { totalCount } }`)).totalCount;

it('mends the index while others search and write', async () => {
  const shared = { subscriptionIds: [await admin.idOf('Public')] };
  await server.store([report('Phantom'), report('Misfiled')]);
  const edited = await admin.publish({ ...shared, title: 'Edition 0' });
  const withdrawn = await admin.publish({ ...shared, title: 'Hasty' });
  await server.store(many(250, (index) => report(`Steady ${index}`)));
  const { db } = server.installation;
  await db.deleteFrom('reports').where('title', '=', 'Phantom').execute();
  await db
    .updateTable('reports')
    .set({ title: 'Refiled' })
    .where('title', '=', 'Misfiled')
    .execute();
  expect([await countOf('reports', 'phantom'), await countOf('reports', 'refiled')]).toEqual([
    1, 0,
  ]);

  const other = await server.openAgain();

  const counts = [];
  let editions = 0;
  const apply = async (change) => {
    counts.push(await countOf('reports', 'steady'));
    // The batch has been read by now, so in the first round it holds both in their old state.
    if (editions === 0) {
      await admin.withdraw(withdrawn.id);
      await admin.edit(edited.id, { title: 'Edition corrected' });
    }
    await admin.publish({ ...shared, title: `Meanwhile ${++editions}` });
    await other.indexWriter.apply(change);
    counts.push(await countOf('reports', 'steady'));
  };
  const indexWriter = { state: () => other.indexWriter.state(), apply };
  expect(await reindex({ ...other, indexWriter })).toEqual({ records: 253, stale: 1 });
  await other.close();

  expect(counts).toEqual(many(6, () => 250));
  expect(await countOf('reports', 'meanwhile')).toBe(3);
  expect(await countOf('reports', 'phantom OR hasty OR misfiled')).toBe(0);
  expect(await titlesFound(admin.caller, 'refiled OR corrected')).toEqual([
    'Edition corrected',
    'Refiled',
  ]);
});

it('leaves all working when the command is killed', async () => {
  await server.store([
    ...many(600, (index) => report(`Steady ${index}`)),
    ...many(600, (index) => sighting(`s${index}`)),
  ]);
  const { installation, cluster, config, clock } = server;
  const { db, folder } = installation;
  const env = cluster && {
    FARWATCH_DATABASE_URL: cluster.database,
    FARWATCH_SEARCH_URL: cluster.search,
  };
  const run = new CommandRun(folder, ['reindex'], env);
  // While this holds the write lock, the command cannot finish its batch.
  const killInMidBatch = () =>
    db.transaction().execute(async (trx) => {
      expect((await queueEnds(trx)).last, run.stderr).toBeGreaterThan(0);
      await run.stop('SIGKILL');
    });
  await vi.waitFor(killInMidBatch, { timeout: 120_000, interval: 5 });
  expect([await countOf('reports', 'steady'), await countOf('sightings')]).toEqual([600, 600]);

  await resumeIndexing({ ...installation, config });
  expect((await queueEnds(db)).last).toBeGreaterThan(0);
  clock.now = new Date(clock.now.getTime() + 60_000);
  await resumeIndexing({ ...installation, config });
  expect((await queueEnds(db)).last).toBe(0);

  expect(await new CommandRun(folder, ['reindex'], env).ended).toMatchObject({
    status: 0,
    stdout: 'Records indexed: 1,200. Stale documents removed: 0.\n',
  });
}, 240_000);
