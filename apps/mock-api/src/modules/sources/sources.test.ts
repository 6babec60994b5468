import { ROLES } from '@farwatch/domain';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { englishOf } from '../../i18n/translate';
import { claimSource, DIED } from './claims';
import { sourceNamed } from './repository';
import { sourceRoutes } from './routes';
import { startDueRuns } from './schedule';
import { mockNvd, NVD_KEY, nvdRecord } from './testing/mockNvd';
import { files } from './testing/mockServer';
import { SourceRig } from './testing/sourceRig';

const HOUR = 3_600_000;
let rig, admin;
beforeEach(async () => {
  rig = await SourceRig.start({
    FARWATCH_SOURCES_ALLOW_PRIVATE: '127.0.0.1',
    FARWATCH_NVD_API_KEY: NVD_KEY,
  });
  rig.mock.answer = mockNvd([nvdRecord(1)], () => rig.server.clock.now);
  admin = await rig.server.caller();
});
afterEach(() => rig.stop());

async function call(method, path, given) {
  const body = typeof given === 'string' ? given : JSON.stringify(given);
  return (await admin.fetch(`/api/sources${path}`, { method, body })).json();
}
const shown = async (id) => (await call('GET', '')).sources.find((source) => source.id === id);
const elsewhere = () => rig.mock.url.replace('127.0.0.1', 'mirror.example');
const addFeed = (more) =>
  call('POST', '', { name: 'Harbour ISAC', address: rig.mock.url, subscription: 'Gold', ...more });

describe('the calls', () => {
  it('are for global admins alone', async () => {
    await rig.server.addOrganisation('A');
    const callers = [];
    for (const role of ROLES.filter((one) => one !== 'GLBADM'))
      callers.push(await rig.server.caller(role, role.startsWith('GLB') ? undefined : 'A'));
    for (const { method, path } of sourceRoutes({ settings: rig.settings })) {
      const at = path.replace(':id', 'nvd');
      expect((await rig.server.fetch(at, { method })).status).toBe(401);
      for (const caller of callers) expect((await caller.fetch(at, { method })).status).toBe(403);
    }
    expect(rig.started).toEqual([]);
  });

  it('never show a key or a token', async () => {
    const reply = await addFeed({ token: 'feed-secret' });
    expect(reply.sources.flatMap(({ tokenHeader }) => tokenHeader ?? [])).toEqual([
      'apiKey',
      'Authorization',
    ]);
    const config = await (await admin.fetch('/api/config')).text();
    expect(JSON.stringify(reply) + config).not.toMatch(new RegExp(`feed-secret|${NVD_KEY}`));
  });

  it('send neither to a host that is typed later', async () => {
    await call('PUT', '/nvd', { address: elsewhere() });
    expect(await rig.sync('nvd')).toMatchObject({ added: 1 });
    expect(rig.mock.asked.map(({ headers }) => headers.apikey)).toEqual([undefined]);
    await addFeed({ token: 'feed-secret' });
    const { message } = await call('PUT', '/harbour-isac', { address: elsewhere() });
    expect(message).toContain('The saved token is for another host');
  });

  it.each([
    [{ name: ' ' }, 'needs a name'],
    [{ name: 'cisa kev' }, 'already a source named'],
    [{ address: 'feed.example' }, 'starts with https://'],
    [{ address: 'https://me:pass@feed.example' }, 'user name or password'],
    [{ subscription: '' }, 'subscription needs a name'],
    [{ tokenHeader: 'Host' }, 'cannot carry a token'],
    [{ schedule: 'often' }, 'schedule'],
  ])('refuse a feed with %o', async (fields, reason) => {
    expect((await addFeed(fields)).message).toContain(reason);
    expect((await call('GET', '')).sources).toHaveLength(5);
  });

  it('remove a feed, and no built-in source', async () => {
    await addFeed();
    expect((await call('DELETE', '/harbour-isac')).sources).toHaveLength(5);
    expect((await call('DELETE', '/kev')).message).toContain('not removed');
  });
});

describe('an upload', () => {
  const upload = async (path, body) => {
    await call('POST', path, body);
    return rig.started.at(-1);
  };

  it('may be larger than other requests', async () => {
    const body = JSON.stringify({ vulnerabilities: [nvdRecord(1)] }) + ' '.repeat(7_000_000);
    const run = await upload('/nvd/upload?name=page.json', body);
    expect(run).toMatchObject({ file: 'page.json', added: 1, error: null });
    expect(await shown('nvd')).toMatchObject({ lastRun: run, currentTo: null });
  });

  it('of the wrong kind publishes nothing', async () => {
    await addFeed();
    for (const id of ['kev', 'harbour-isac']) {
      const run = await upload(`/${id}/upload?name=ours.txt`, 'a.example\nb.example\n');
      expect(run.error).toMatch(/^Nothing was stored\. ours\.txt, .*takes only/);
    }
    expect(await admin.get('{ reports { totalCount } }')).toEqual({ totalCount: 0 });
  });
});

describe('runs', () => {
  async function runsAfter(ms) {
    rig.pass(ms);
    const runs = [];
    await startDueRuns(rig.server.installation, (claim) => runs.push(rig.run(claim)));
    return (await Promise.all(runs)).length;
  }

  it('start only once switched on, then by schedule, and an hour after a failure', async () => {
    expect(await runsAfter(1000 * HOUR)).toBe(0);
    await call('PUT', '/nvd', { isEnabled: true, schedule: 'daily' });
    expect([await runsAfter(0), await runsAfter(23 * HOUR)]).toEqual([1, 0]);
    rig.mock.answer = files({});
    expect(await runsAfter(HOUR)).toBe(1);
    expect([await runsAfter(HOUR / 2), await runsAfter(HOUR / 2)]).toEqual([0, 1]);
  });

  it('take turns, and one that fell silent is given up', async () => {
    const { installation } = rig.server;
    await claimSource(installation, await sourceNamed(installation.db, 'nvd'));
    expect((await call('POST', '/nvd/run')).message).toContain('NVD is running');
    rig.pass(6 * 60_000);
    expect((await shown('nvd')).lastRun.error).toBe(englishOf(DIED));
    await call('POST', '/nvd/run');
    expect(await rig.started[0]).toMatchObject({ added: 1, error: null });
  });
});

describe('a MISP feed', () => {
  const uuid = (number) => `00000000-0000-4000-8000-00000000000${number}`;
  function publish(timestamps, missing) {
    const events = timestamps.map((timestamp, number) => ({
      uuid: uuid(number),
      info: `Event ${number} at ${timestamp}`,
      date: '2026-01-01',
      timestamp,
      Attribute: [{ type: 'domain', value: `host${number}.example`, to_ids: true }],
    }));
    const manifest = Object.fromEntries(events.map(({ uuid, timestamp }) => [uuid, { timestamp }]));
    const served = events.filter((event) => event.uuid !== missing);
    rig.mock.answer = files({
      '/manifest.json': JSON.stringify(manifest),
      ...Object.fromEntries(
        served.map((Event) => [`/${Event.uuid}.json`, JSON.stringify({ Event })]),
      ),
    });
    rig.mock.asked.length = 0;
  }
  const paths = () => rig.mock.asked.map(({ url }) => url.pathname);

  it('fetches only events whose timestamp rose, with its token, for its subscription', async () => {
    await addFeed({ token: 'feed-secret', tokenHeader: 'X-Token' });
    publish([1767225600, '1767225600', 1767225600]);
    expect(await rig.sync('Harbour ISAC')).toMatchObject({ added: 3, error: null });
    expect(rig.mock.asked.map(({ headers }) => headers['x-token'])).toEqual(
      Array(4).fill('feed-secret'),
    );

    publish(['1767225601', 1767225600, 1767225599]);
    expect(await rig.sync('harbour-isac')).toMatchObject({ updated: 1, unchanged: 0 });
    expect(paths()).toEqual(['/manifest.json', `/${uuid(0)}.json`]);
    await rig.sync('harbour-isac');
    expect(rig.mock.asked.at(-1).headers['if-none-match']).toBeDefined();

    await rig.server.addOrganisation('A', { subscriptions: ['Gold'] });
    await rig.server.addOrganisation('B');
    for (const [name, totalCount] of Object.entries({ A: 3, B: 0 })) {
      const reader = await rig.server.caller('CNTNT', name);
      expect(await reader.get('{ reports { totalCount } }')).toEqual({ totalCount });
    }
  });

  it('reads a folder that was saved in UTF-16', async () => {
    await addFeed();
    const saved = (value) => Buffer.from(`\ufeff${JSON.stringify(value)}`, 'utf16le');
    const Event = { uuid: uuid(0), info: 'Café', date: '2026-01-01', timestamp: 1, Attribute: [] };
    rig.mock.answer = files({
      '/manifest.json': saved({ [uuid(0)]: { timestamp: 1 } }),
      [`/${uuid(0)}.json`]: saved({ Event }),
    });
    expect(await rig.sync('Harbour ISAC')).toMatchObject({ added: 1, error: null });
  });

  it('goes on past a missing event, and asks for it again', async () => {
    await addFeed();
    publish([1, 1], uuid(0));
    expect(await rig.sync('harbour-isac')).toMatchObject({ added: 1, rejected: 1, error: null });
    publish([1, 1]);
    expect(await rig.sync('harbour-isac')).toMatchObject({ added: 1, rejected: 0 });
  });
});
