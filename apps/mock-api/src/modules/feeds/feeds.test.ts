import { createHash } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { ImportRecord } from '../../import/records';
import { storeAddressed } from '../../import/store/storeAddressed';
import { removeSample } from '../../sample/removeSample';
import { report } from '../../testing/drafts';
import { PUBLIC, TestServer } from '../../testing/testServer';
import { COLLECTION, FeedClient } from './testing';

const MANIFEST = '/api/feeds/misp/manifest.json';
const HASHES = '/api/feeds/misp/hashes.csv';
const DOMAINS = '/api/feeds/lists/domain.txt';
const PATHS = [
  MANIFEST,
  HASHES,
  DOMAINS,
  '/taxii2/',
  `${COLLECTION}/objects/`,
  `${COLLECTION}/manifest/?limit=2`,
];

let server: TestServer;
let client: FeedClient;

async function start(): Promise<[TestServer, FeedClient]> {
  const started = await TestServer.start();
  await started.addOrganisation('A', { subscriptions: ['Public', 'Gold'] });
  await started.addOrganisation('B');
  return [started, new FeedClient(await started.caller('CNTNT', 'B'))];
}

beforeEach(async () => {
  [server, client] = await start();
});
afterEach(() => server.stop());

function benign(value: string): ImportRecord {
  const record = report(`${value} is fine`);
  if (record.kind !== 'report') throw new Error('Not a report.');
  const iocs = [{ type: 'domain', value, original: value, isBenign: true } as const];
  return { ...record, report: { ...record.report, iocs } };
}

describe('the MISP feed', () => {
  it('has a manifest keyed by UUID with no event or one, and a hash for each attribute', async () => {
    expect(await client.text(MANIFEST)).toBe('{}');
    await server.store([
      report('Lantern', {
        iocs: ['a.example'],
        tlp: 'AMBER+STRICT',
        priority: 'Low',
        tags: ['\ud800'],
      }),
      report('No indicators'),
    ]);
    const [{ uuid, Attribute } = { uuid: '', Attribute: [] }] = await client.events();
    expect(await client.json(MANIFEST)).toEqual({
      [uuid]: {
        info: 'Lantern',
        Orgc: { name: 'Farwatch', uuid: expect.stringMatching(/^[\da-f-]{36}$/) },
        timestamp: String(server.clock.now.getTime() / 1000),
        date: '2026-06-01',
        analysis: '2',
        threat_level_id: '3',
        Tag: [{ name: 'tlp:amber+strict', colour: '#FFC000' }, { name: '\ufffd' }],
      },
    });
    const md5 = (value: string): string => createHash('md5').update(value).digest('hex');
    expect(Attribute.at(-1)).toMatchObject({ type: 'domain', value: 'a.example', to_ids: true });
    expect(await client.text(HASHES)).toBe(
      Attribute.map(({ value }) => `${md5(value)},${uuid}\n`).join(''),
    );
  });

  it('offers a report once to polls that come at the same time', async () => {
    await server.store([report('Lantern', { iocs: ['a.example'] })]);
    const manifests = await Promise.all([1, 2, 3].map(() => client.text(MANIFEST)));
    expect(new Set(manifests)).toEqual(new Set([await client.text(MANIFEST)]));
    expect(manifests[0]).toContain(`"${server.clock.now.getTime() / 1000}"`);
  });
});

it.each([MANIFEST, HASHES, DOMAINS])('%s answers 304 until it changes', async (path) => {
  await server.store([report('One', { iocs: ['a.example'] })]);
  const headers = { 'if-none-match': `W/${(await client.caller.fetch(path)).headers.get('etag')}` };
  server.clock.now = new Date('2026-07-01T00:00:00Z');
  expect((await client.caller.fetch(path, { headers })).status).toBe(304);
  await server.store([report('Two', { iocs: ['b.example'] })]);
  expect((await client.caller.fetch(path, { headers })).status).toBe(200);
});

it('keeps nothing of a removed sample, but what real reports share with it', async () => {
  const records = (title: string) => [
    report(title, { iocs: [`${title}.example`], actorNames: [`${title} actor`] }),
  ];
  await storeAddressed(
    server.installation,
    records('fictional').map((record) => ({ record, audience: PUBLIC })),
    true,
  );
  await server.store([]);
  expect(JSON.stringify(await client.poll())).toContain('fictional actor');
  await server.store(records('real'));
  await client.poll();
  await removeSample(server.installation);

  const objects = await new FeedClient(client.caller).poll();
  expect(JSON.stringify([objects, await client.events()])).not.toMatch(/fictional|Retracted/);
  expect(objects.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['TLP:CLEAR', 'real actor', 'real']),
  );
});

describe('a block list', () => {
  it('has each value of its type once, and none that is benign, warninglisted or RED', async () => {
    const iocs = ['b.example', 'a.example', 'fine.example', 'www.listed.example', '192.0.2.7'];
    await server.store([
      report('One', { iocs }),
      report('Two', { iocs: ['a.example'] }),
      benign('fine.example'),
    ]);
    await server.store([report('Red', { iocs: ['red.example'], tlp: 'RED' })], {
      organisation: 'B',
    });
    const etag = (await client.caller.fetch(DOMAINS)).headers.get('etag');
    const list = {
      name: 'Listed',
      description: '',
      matching: 'hostname',
      attributeTypes: [],
      entries: ['listed.example'],
    } as const;
    await server.store([{ kind: 'warninglist', place: '', version: '1', list }]);

    expect(await client.blockList('domain')).toEqual(['a.example', 'b.example']);
    expect(await client.blockList('ipv4')).toEqual(['192.0.2.7']);
    expect((await client.caller.fetch(DOMAINS)).headers.get('etag')).not.toBe(etag);
  });

  it('names the lists that there are when asked for another', async () => {
    await expect(client.blockList('mutex')).rejects.toThrow(/404 .*ipv4\.txt, ipv6\.txt/);
  });
});

describe('access', () => {
  const everything = async ({ caller }: FeedClient): Promise<unknown[]> => {
    const replies = [];
    for (const path of PATHS) {
      const reply = await caller.fetch(path, { headers: { 'x-request-id': 'same' } });
      replies.push([reply.status, [...reply.headers], await reply.text()]);
    }
    return replies;
  };

  it("answers B alike with and without A's own and unsubscribed reports", async () => {
    const [other, otherClient] = await start();
    const a = new FeedClient(await other.caller('CNTNT', 'A'));
    for (const version of ['1', '2']) {
      const hidden = report('Hidden', {
        key: 'hidden',
        version,
        iocs: [`${version}.example`, 'a.example'],
      });
      await other.store([hidden, benign('a.example')], { organisation: 'A' });
      await other.store([hidden], { subscription: 'Gold' });
      await a.poll();
      const shared = report('Shared', {
        key: 'shared',
        version,
        iocs: ['a.example', `s${version}.example`],
      });
      for (const each of [server, other]) await each.store([shared]);
      await a.poll();
      expect(await everything(otherClient)).toEqual(await everything(client));
      expect(await otherClient.events()).toEqual(await client.events());
    }

    const event = (await a.events()).find(({ info }) => info === 'Hidden');
    const object = await new FeedClient(a.caller)
      .poll()
      .then((all) => all.find(({ name }) => name === '2.example'));
    expect([event, object]).not.toContain(undefined);
    await expect(otherClient.text(`/api/feeds/misp/${event?.uuid}.json`)).rejects.toThrow('404');
    await expect(otherClient.text(`${COLLECTION}/objects/${object?.id}/`)).rejects.toThrow('404');
    await other.stop();
  });

  it("gives a global admin the vendor's feed, without customers' own reports", async () => {
    await server.store([report('Theirs', { iocs: ['theirs.example'] })], { organisation: 'A' });
    await server.store([report('Paid', { iocs: ['paid.example'] })], { subscription: 'Gold' });
    const admin = new FeedClient(await server.caller('GLBADM'));
    expect((await admin.events()).map(({ info }) => info)).toEqual(['Paid']);
    expect(JSON.stringify(await admin.poll())).not.toContain('theirs');
    expect(await admin.blockList('domain')).toEqual(['paid.example']);
  });

  it('refuses account managers, and organisations without the feed', async () => {
    const manager = await server.caller('ORGACCTMNGMT', 'A');
    await server.installation.db
      .updateTable('organisations')
      .set({ has_feed: 0 })
      .where('name', '=', 'B')
      .execute();
    for (const caller of [manager, client.caller])
      for (const path of PATHS)
        expect([path, (await caller.fetch(path)).status]).toEqual([path, 403]);
  });

  it('is audited once a day for each feed', async () => {
    const subjects = async () =>
      (
        await server.installation.db
          .selectFrom('audit_log')
          .select('subject')
          .where('action', '=', 'feedRead')
          .execute()
      ).map(({ subject }) => subject);
    await everything(client);
    await everything(client);
    expect((await subjects()).sort()).toEqual(['Block list: domain', 'MISP feed', 'TAXII']);
    server.clock.now = new Date('2026-06-16T12:00:01Z');
    await client.poll();
    expect(await subjects()).toHaveLength(4);
  });
});
