import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { Author } from '../publishing/testing';
import { FeedClient, setSubscribed } from './testing';

let server: TestServer;
let client: FeedClient;

beforeEach(async () => {
  server = await TestServer.start();
  await server.addOrganisation('A');
  client = new FeedClient(await server.caller('CNTNT', 'A'));
});
afterEach(() => server.stop());

const edition = (version: string, iocs: string[], more = {}) =>
  report('Lantern', { key: 'lantern', summary: 'A secret loader.', version, iocs, ...more });

/** Values, with `-` before the retracted. */
const polled = async (): Promise<string[]> =>
  (await client.poll())
    .filter(({ type }) => type === 'indicator' || type === 'report')
    .map(({ name, revoked }) => `${revoked ? '-' : ''}${String(name)}`);

async function theEvent() {
  const [event, another] = await client.events();
  if (!event || another) throw new Error('The feed should have one event.');
  const domains = event.Attribute.filter(({ type }) => type === 'domain');
  const values = domains.map(({ value, deleted }) => `${deleted ? '-' : ''}${value}`);
  return { ...event, timestamp: Number(event.timestamp), domains, values };
}

describe('an edit', () => {
  it('retracts what it removes and repeats nothing else, even within one second', async () => {
    await server.store([edition('1', ['a.example', 'b.example'], { cveIds: ['CVE-2099-0001'] })]);
    const before = await theEvent();
    const first = await client.poll();
    await server.store([edition('2', ['b.example', 'c.example'])]);

    const after = await theEvent();
    expect(after.values).toEqual(['-a.example', 'b.example', 'c.example']);
    expect(after.timestamp).toBe(before.timestamp + 1);
    expect(after.domains[0]).toMatchObject({
      uuid: before.domains[0]?.uuid,
      timestamp: String(after.timestamp),
    });
    expect(after.domains[1]).toEqual(before.domains[1]);
    const cve = before.Attribute.find(({ type }) => type === 'vulnerability');
    expect(after.Attribute.find(({ uuid }) => uuid === cve?.uuid)?.deleted).toBe(true);

    const [revoked, added, revised, ...others] = await client.poll();
    const was = first.find(({ id }) => id === revoked?.id);
    expect(revoked).toMatchObject({ name: 'a.example', revoked: true, created: was?.created });
    expect(String(revoked?.modified) > String(was?.modified)).toBe(true);
    const kept = first.find(({ name }) => name === 'b.example');
    expect(revised).toMatchObject({ id: first.at(-1)?.id, object_refs: [kept?.id, added?.id] });
    expect(others).toEqual([]);
  });

  it('to the marking reaches every indicator, and one to the unexported text nothing', async () => {
    await server.store([edition('1', ['a.example'])]);
    await client.poll();
    const before = await theEvent();
    await server.store([edition('2', ['a.example'], { markdown: 'Other words.' })]);
    expect([await polled(), await theEvent()]).toEqual([[], before]);
    await server.store([edition('3', ['a.example'], { tlp: 'GREEN' })]);
    expect(await polled()).toEqual(['a.example', 'Lantern']);
  });

  it('that turns a report RED retracts it, and tells nothing of the RED edition', async () => {
    await server.store([edition('1', ['a.example'])], { organisation: 'A' });
    await client.poll();
    await server.store([edition('2', ['a.example', 'red.example'], { tlp: 'RED' })], {
      organisation: 'A',
    });
    const objects = await client.poll();
    const event = await theEvent();
    expect(objects.map(({ revoked }) => revoked)).toEqual([true, true]);
    expect(event.Attribute.filter(({ deleted }) => !deleted)).toEqual([]);
    expect(JSON.stringify([objects, event])).not.toMatch(
      /red\.example|tlp:red|e828b379|Lantern|secret/,
    );
    expect(await client.blockList('domain')).toEqual([]);
  });

  it('retracts more indicators than one statement takes', async () => {
    const many = Array.from({ length: 5003 }, (_, index) => `h${index}.example`);
    await server.store([edition('1', many)]);
    expect(await polled()).toHaveLength(5004);
    await server.store([edition('2', many.slice(0, 1))]);
    expect(new Set(await polled())).toEqual(
      new Set([...many.slice(1).map((value) => `-${value}`), 'Lantern']),
    );
    await server.store([edition('3', many)]);
    expect((await theEvent()).values).toEqual(many.toSorted());
    expect(await client.blockList('domain')).toEqual(many.toSorted());
  });
});

describe('a subscription', () => {
  const GOLD = { organisation: 'A', subscription: 'Gold' };

  it('brings old reports when gained, and retracts only what was offered when lost', async () => {
    await server.store([edition('1', ['gone-before.example'])], { subscription: 'Gold' });
    await new FeedClient(await server.caller()).poll();
    await server.store([edition('2', ['a.example'])], { subscription: 'Gold' });
    expect([await client.poll(), await client.events()]).toEqual([[], []]);

    await setSubscribed(server, GOLD, true);
    expect(await polled()).toEqual(['a.example', 'Lantern']);

    await setSubscribed(server, GOLD, false);
    await server.store([edition('3', ['added-later.example'])], { subscription: 'Gold' });
    expect(await polled()).toEqual(['-a.example', '-Retracted report']);
    expect((await theEvent()).values).toEqual(['-a.example']);
    expect(await client.text('/api/feeds/misp/hashes.csv')).toBe('');
  });

  it('is checked for one event too, without the manifest being read', async () => {
    await server.store([edition('1', ['a.example'])], { subscription: 'Gold' });
    await setSubscribed(server, GOLD, true);
    const { uuid } = await theEvent();
    await setSubscribed(server, GOLD, false);
    expect(await client.text(`/api/feeds/misp/${uuid}.json`)).not.toMatch(
      /Lantern|"deleted":false/,
    );
  });
});

describe('a published report', () => {
  it('is retracted on withdrawal and deletion, and comes back with ids that were never revoked', async () => {
    const domain = (value: string) => ({ type: 'domain', value, isBenign: false }) as const;
    const author = new Author(await server.caller());
    const form = {
      title: 'Lantern',
      type: 'RR',
      subscriptionIds: [await author.idOf('Public')],
    } as const;
    const { id } = await author.publish({ ...form, iocs: [domain('a.example')] });
    const first = await theEvent();
    const firstIds = (await client.poll()).map((object) => object.id);

    await author.withdraw(id);
    const withdrawn = await theEvent();
    expect(withdrawn.values).toEqual(['-a.example']);
    expect(await polled()).toEqual(['-a.example', '-Retracted report']);

    await author.edit(id, (await author.open(id)).form, { publish: true });
    const again = await theEvent();
    expect(again).toMatchObject({ uuid: first.uuid, values: ['a.example'] });
    expect(again.Attribute.map(({ uuid }) => uuid)).toEqual(
      first.Attribute.map(({ uuid }) => uuid),
    );
    expect([withdrawn.timestamp, again.timestamp]).toEqual([
      first.timestamp + 1,
      first.timestamp + 2,
    ]);
    const returned = await client.poll();
    expect(returned.map(({ name }) => name)).toEqual(['a.example', 'Lantern']);
    expect(returned.filter((object) => object.revoked || firstIds.includes(object.id))).toEqual([]);

    await author.edit(id, { ...(await author.open(id)).form, iocs: [domain('b.example')] });
    expect(await polled()).toEqual(['-a.example', 'b.example', 'Lantern']);

    await author.call('DELETE', `/ingestion/${id}`);
    expect(await polled()).toEqual(['-b.example', '-Retracted report']);
  });
});
