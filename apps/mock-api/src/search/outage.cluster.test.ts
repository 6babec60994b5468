import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { startJobs } from '../jobs';
import { Author, titlesFound } from '../modules/publishing/testing';
import { settle } from '../settle';
import { serving } from '../testing/builtCommand';
import { TcpRelay } from '../testing/cluster/tcpRelay';
import { createTestCluster } from '../testing/cluster/testCluster';
import { actor, cve, report, sighting } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { queueEnds } from './indexQueue';
import { reindex } from './reindex';
import { resumeIndexing } from './resumeIndexing';

const LONG = { timeout: 120_000, interval: 100 };
let relay, cluster, server, admin, reader, shared;

beforeAll(async () => {
  cluster = await createTestCluster();
  relay = await TcpRelay.start(cluster.search);
  server = await TestServer.start({}, { ...cluster, search: relay.url });
  await server.addOrganisation('Alder');
  await server.store([
    actor('Velvet Heron'),
    cve('CVE-2099-0001', { affected: [{ vendor: 'acme', product: 'gate', versions: [] }] }),
    report('Velvet Heron of old', {
      markdown: 'It uses CVE-2099-0001.',
      iocs: ['heron.example'],
      publishedAt: '2020-01-01T00:00:00.000Z',
    }),
    report('Velvet Heron returns'),
    sighting('recent', { actorName: 'Velvet Heron' }),
    sighting('old', { actorName: 'Velvet Heron', firstSeen: '2020-01-01T00:00:00.000Z' }),
  ]);
  admin = new Author(await server.caller());
  reader = await server.caller('CNTNT', 'Alder');
  shared = { subscriptionIds: [await admin.idOf('Public')] };
});
afterEach(() => relay.mend());
afterAll(async () => {
  await server.stop();
  await relay.stop();
});

const host = () => ({ ...server.installation, config: server.config });
const refusalOfSearch = async () => (await reader.ask('{ reports { totalCount } }')).errors?.[0];

it('refuses searches in plain words, and still shows records', async () => {
  const records = () =>
    reader.ask(`{
      userDossier(id: "Velvet Heron") { priority priorityBasis { reports recentReports recentSightings } }
      cve(cveId: "CVE-2099-0001") { actors { primaryName } reports { title } }
    }`);
  relay.cut();
  expect(await refusalOfSearch()).toMatchObject({
    message: 'Search is unavailable at the moment. Try again in a few minutes.',
    extensions: { code: 'UNAVAILABLE' },
  });
  expect((await reader.fetch('/api/export/reports.csv')).status).toBe(503);
  const without = await records();
  expect(without.data.userDossier.priorityBasis).toEqual({
    reports: 2,
    recentReports: 1,
    recentSightings: 1,
  });
  await expect(reindex(server.installation)).rejects.toThrow('OpenSearch is unavailable');

  relay.mend();
  await server.store([cve('CVE-2099-0002')]);
  expect(await records()).toEqual(without);
});

it('keeps each write made meanwhile, hides what was withdrawn, and catches up by itself', async () => {
  const gone = await admin.publish({ ...shared, title: 'Lantern gone', tags: ['secret'] });
  const edited = await admin.publish({ ...shared, title: 'Lantern draft' });
  const saved = await reader.fetch('/api/saved-searches/reports', {
    method: 'POST',
    body: JSON.stringify({
      search_name: 'Imports',
      search_term: 'imported',
      notify_on_ingest: true,
    }),
  });
  expect(saved.ok, await saved.text()).toBe(true);
  await server.mail();

  relay.cut();
  await admin.withdraw(gone.id);
  await admin.edit(edited.id, { title: 'Lantern final' });
  const added = await admin.publish({ ...shared, title: 'Lantern new' });
  expect(await server.importFiles({ 'one.md': '# Lantern imported\n\nText.' })).toMatchObject({
    added: 1,
  });
  expect(await reader.get(`{ reportDetail(id: "${added.id}") { title } }`)).toEqual({
    title: 'Lantern new',
  });
  expect(await server.mail()).toEqual([]);

  // A server that starts now.
  const started = await server.openAgain();
  await settle(started);
  relay.mend();
  expect(
    await reader.get(
      '{ reports(searchTerm: "lantern", facets: ["tag"]) { totalCount facets { values { value } } } }',
    ),
  ).toEqual({ totalCount: 1, facets: [{ values: [] }] });

  const stopJobs = startJobs(started, server.config);
  await vi.waitFor(async () => expect((await queueEnds(started.db)).last).toBe(0), LONG);
  await stopJobs();
  await started.close();
  expect(await titlesFound(reader, 'lantern')).toEqual([
    'Lantern final',
    'Lantern imported',
    'Lantern new',
  ]);
  expect(JSON.stringify(await server.mail())).toContain('Lantern imported');
});

it('rebuilds an index that was deleted, and gives no short answer until then', async () => {
  const before = await titlesFound(reader);
  expect((await fetch(`${cluster.search}-*`, { method: 'DELETE' })).ok).toBe(true);
  expect(await refusalOfSearch()).toMatchObject({ extensions: { code: 'UNAVAILABLE' } });
  await resumeIndexing(host());
  expect(await titlesFound(reader)).toEqual(before);
});

it('starts the real server without OpenSearch, which later indexes what waited', async () => {
  relay.cut();
  await server.store([report('Stored in the dark')]);
  const env = { FARWATCH_DATABASE_URL: cluster.database, FARWATCH_SEARCH_URL: relay.url };
  const run = await serving(server.installation.folder, env);
  onTestFinished(() => run.stop());
  await run.printed('stderr', /OpenSearch is unavailable/);
  relay.mend();
  await vi.waitFor(async () => expect(await titlesFound(reader, 'dark')).toHaveLength(1), LONG);
});
