import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { report } from '../../../testing/drafts';
import { TestServer } from '../../../testing/testServer';
import { findUser } from '../../accounts/users';
import { createToken } from '../../tokens/tokens';
import type { StixObject } from '../formats/stix';
import { COLLECTION, FeedClient, type Envelope } from '../testing';

const TAXII = 'application/taxii+json;version=2.1';
const VALUES = Array.from({ length: 250 }, (_, index) => `h${index}.example`);

let server: TestServer;
let client: FeedClient;
let all: StixObject[];

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('A');
  await server.store([report('Lantern', { iocs: VALUES, tlp: 'AMBER+STRICT' })]);
  client = new FeedClient(await server.caller('CNTNT', 'A'));
  all = await client.poll();
});
afterAll(() => server.stop());

const objects = async (query: string) =>
  (await client.json<Envelope>(`${COLLECTION}/objects/?${query}`)).objects ?? [];

it('leads from discovery to the collection', async () => {
  const { api_roots } = await client.json<{ api_roots: string[] }>('/taxii2/');
  expect(api_roots).toEqual(['http://localhost/taxii2/intel/']);
  expect(await client.json(`${api_roots[0]}`)).toMatchObject({ versions: [TAXII] });
  const { collections } = await client.json<{ collections: { id: string }[] }>(
    `${api_roots[0]}collections/`,
  );
  expect(collections).toMatchObject([{ can_read: true, can_write: false }]);
  expect(await client.json(`${api_roots[0]}collections/${collections[0]?.id}/`)).toEqual(
    collections[0],
  );
});

it('takes the token as a password, and asks for one', async () => {
  const { db } = server.installation;
  const token = await createToken(
    db,
    (await findUser(db, client.caller.email))?.id ?? 0,
    server.clock.now,
  );
  const statusWith = async (authorization: string, path = '/taxii2/') =>
    (await server.fetch(path, { headers: { authorization } })).status;
  expect(await statusWith(`Basic ${btoa(`any:${token}`)}`)).toBe(200);
  expect(await statusWith(`Token ${token}`)).toBe(200);
  expect(await statusWith(token, '/api/feeds/misp/manifest.json')).toBe(200);
  expect(await statusWith(`Basic ${btoa(`any:${token}x`)}`)).toBe(401);
  expect(await statusWith(`Basic ${btoa(`any:${token}`)}`, '/api/tokens')).toBe(401);
  const refused = await server.fetch('/taxii2/');
  expect(refused.headers.get('www-authenticate')).toMatch(/^Basic /);
  expect(await refused.json()).toMatchObject({ title: 'Unauthorized', http_status: '401' });
});

describe('250 objects added at once, 100 to a page', () => {
  it('come once each by added_after', async () => {
    const pages = await new FeedClient(client.caller).pollPages(100);
    expect(pages.map(({ more }) => more)).toEqual([true, true, false]);
    expect(pages.flatMap((page) => page.objects)).toEqual(all);
    expect(all.filter(({ type }) => type === 'indicator').map(({ name }) => name)).toEqual(VALUES);
  });

  it('come once each by next', async () => {
    const found: StixObject[] = [];
    for (let next: string | undefined = ''; next !== undefined;) {
      const page: Envelope = await client.json(
        `${COLLECTION}/objects/?limit=100${next && `&next=${next}`}`,
      );
      found.push(...(page.objects ?? []));
      next = page.next;
    }
    expect(found).toEqual(all);
  });

  it('each have a time of their own in the manifest', async () => {
    const reply = await client.caller.fetch(`${COLLECTION}/manifest/`);
    const records = ((await reply.json()) as { objects: { id: string; date_added: string }[] })
      .objects;
    const times = records.map(({ date_added }) => date_added);
    expect(records.map(({ id }) => id)).toEqual(all.map(({ id }) => id));
    expect(times).toEqual([...new Set(times)].sort());
    expect(reply.headers.get('x-taxii-date-added-first')).toBe(times[0]);
    expect(reply.headers.get('x-taxii-date-added-last')).toBe(times.at(-1));
  });
});

it('holds all that its objects refer to, with the official marking', () => {
  const ids = all.map(({ id }) => id);
  const referred = JSON.stringify(all).match(/[a-z-]+--[\da-f-]{36}/g) ?? [];
  expect([...new Set(referred)].filter((id) => !ids.includes(id))).toEqual([
    'extension-definition--60a3c5c5-0d10-413e-aab3-9e08dde9e88d',
  ]);
  expect(all[0]).toMatchObject({
    id: 'marking-definition--939a9414-2ddd-4d32-a0cd-375ea402b003',
    created: '2022-10-01T00:00:00.000Z',
    name: 'TLP:AMBER+STRICT',
  });
});

it('filters by id, type, version and specification', async () => {
  const [one, other, last] = [all[50], all[200], all.at(-1)];
  expect(await objects(`match[id]=${last?.id},${other?.id},${one?.id},nonsense`)).toEqual([
    one,
    other,
    last,
  ]);
  expect(await objects('match[type]=report,malware')).toEqual([last]);
  expect(await objects(`match[type]=report&match[version]=${last?.modified}`)).toEqual([last]);
  expect(await objects('match[version]=2001-01-01T00:00:00Z')).toEqual([]);
  expect(await objects('match[version]=all&match[spec_version]=2.0,2.1')).toEqual(all);
  expect(await objects('match[spec_version]=2.0')).toEqual([]);
  expect(await objects('added_after=2026-06-15T13:00:00+02:00')).toEqual(all);
  expect(await client.json(`${COLLECTION}/objects/${one?.id}/`)).toMatchObject({ objects: [one] });
  expect(await client.json(`${COLLECTION}/objects/${one?.id}/versions/`)).toEqual({
    more: false,
    versions: [one?.modified],
  });
});

it.each([
  [400, `${COLLECTION}/objects/?limit=0`, {}, 'limit'],
  [400, `${COLLECTION}/objects/?limit=1&limit=2`, {}, 'only once'],
  [400, `${COLLECTION}/objects/?next=x`, {}, 'next'],
  [400, `${COLLECTION}/objects/?added_after=2026-02-30T00:00:00Z`, {}, 'added_after'],
  [400, `${COLLECTION}/manifest/?match[version]=newest`, {}, 'match[version]'],
  [403, `${COLLECTION}/objects/`, { method: 'POST', body: '{}' }, 'read-only'],
  [404, `${COLLECTION}/objects/indicator--none/`, {}, 'no such object'],
  [404, '/taxii2/intel/collections/another/objects/', {}, 'No such resource'],
  [406, '/taxii2/', { headers: { accept: 'application/taxii+json;version=2.0' } }, TAXII],
])('answers %i in its own shape to %s', async (status, path, init, cause) => {
  const reply = await client.caller.fetch(path, init);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([status, TAXII]);
  expect(await reply.json()).toEqual({
    title: expect.any(String),
    http_status: String(status),
    description: expect.stringContaining(cause),
  });
});
