import type { PublicationList } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { actor } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { Author, titlesFound } from './testing';

const TEXT = '# Heist\n\nVelvet Heron calls back to heist[.]example from the branch network.';

let server: TestServer;
let admin: Author;
let staff: Author;
let alder: Author;
let birch: Author;

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder', { subscriptions: ['Public', 'Premium'] });
  const switches = { dossiers: false, sightings: false, cves: false, feed: false };
  await server.addOrganisation('Birch', { switches });
  await server.store([actor('Velvet Heron')]);
  admin = new Author(await server.caller());
  staff = new Author(await server.caller('CNTRBR'));
  alder = new Author(await server.caller('CNTRBR', 'Alder'));
  birch = new Author(await server.caller('CNTRBR', 'Birch'));
});
afterAll(() => server.stop());

const attemptsOn = (author: Author, id: string, revision = ''): Promise<[number, unknown][]> =>
  Promise.all([
    author.call('GET', `/ingestion/${id}`),
    author.call('PUT', `/ingestion/${id}`, { revision, form: { title: 'Taken' } }),
    author.call('POST', `/ingestion/${id}/withdraw`),
    author.call('POST', `/ingestion/${id}/notify`),
    author.call('DELETE', `/ingestion/${id}`),
    author.call('POST', '/ingestion', { form: { title: 'Taken' }, uploadId: id }),
  ]);

describe("a customer's contributor", () => {
  test('gets the same replies with and without the material of others', async () => {
    const replies = async (): Promise<unknown> => ({
      lists: await Promise.all(
        [
          ...['threat_category', 'threat_actor', 'sector', 'region', 'tlp', 'mitre_attack'],
          'subscription/report_scope',
          ...['draft', 'published', 'withdrawn'].map((state) => `ingestion?state=${state}`),
        ].map((path) => birch.get(`/${path}`)),
      ),
      reach: await birch.get('/ingestion/reach', 'POST', {
        form: { title: 'Heist', reportId: 'IR-1' },
      }),
      proposal: { ...(await birch.upload('heist.md', TEXT)), uploadId: null },
    });
    const before = await replies();
    expect(before).toMatchObject({ proposal: { form: { actors: [] } } });

    const form = { reportId: 'IR-1', categories: ['Zeal'], sectors: ['Zinc'], regions: ['Zone'] };
    const published = async (author: Author, audience = {}): Promise<string> => {
      const { uploadId } = await author.upload('heist.md', TEXT);
      return (await author.publish({ ...form, ...audience }, { uploadId })).id;
    };
    await published(alder);
    await alder.withdraw(await published(alder));
    await alder.draft({ ...form, title: 'Heist' });
    await published(admin, { subscriptionIds: [await admin.idOf('Premium')] });
    await server.addOrganisation('Cedar');

    expect(await replies()).toEqual(before);
    expect(await alder.get('/sector')).toContainEqual({ id: 'Zinc', name: 'Zinc' });
    expect((await birch.publish({ ...form, title: 'Heist' })).state).toBe('published');
  });

  test("publishes into the organisation's own My Reports and nowhere else", async () => {
    const { id, form } = await birch.publish({ title: 'Ours', tlp: 'RED' });
    expect(form.organisationIds).toEqual([await admin.idOf('Birch')]);
    expect(await titlesFound(await server.caller('CNTNT', 'Birch'), 'ours')).toEqual(['Ours']);
    expect(await titlesFound(alder.caller, 'ours')).toEqual([]);

    const attempt = (audience: object): Promise<unknown> =>
      Promise.all([
        birch.call('POST', '/ingestion', { form: { title: 'Theirs', ...audience } }),
        birch.call('POST', '/ingestion/reach', { form: audience }),
        birch.edit(id, audience).catch(String),
      ]);
    const refused = await attempt({ organisationIds: ['invented'] });
    expect(refused).toMatchObject([[403, {}], [403, {}], expect.stringContaining('403')]);
    expect(await attempt({ organisationIds: [await admin.idOf('Alder')] })).toEqual(refused);
    expect(await attempt({ subscriptionIds: [await admin.idOf('Public')] })).toEqual(refused);
  });

  test('loses hold of a report that an admin gives to other readers', async () => {
    const { id } = await birch.publish({ title: 'Shared later' });
    await admin.edit(id, { summary: 'Proofread.' });
    expect((await birch.open(id)).form.summary).toBe('Proofread.');

    const organisationIds = [await admin.idOf('Alder'), await admin.idOf('Birch')];
    await admin.edit(id, { organisationIds });
    expect(await attemptsOn(birch, id)).toEqual(await attemptsOn(birch, 'invented'));
    expect(
      await birch.caller.get(`{ organisationReportDetail(id: "${id}") { canDelete } }`),
    ).toEqual({ canDelete: false });
  });
});

describe('a contributor', () => {
  test("is refused anyone else's report, draft or upload like one that does not exist", async () => {
    const colleague = new Author(await server.caller('CNTRBR', 'Alder'));
    const held = [
      await alder.publish({ title: 'Private' }),
      await alder.draft({ title: 'Unfinished' }),
      await alder.withdraw((await alder.publish({ title: 'Gone' })).id),
      await admin.publish({ title: 'Everyone', subscriptionIds: [await admin.idOf('Public')] }),
      { id: (await alder.upload('heist.md', TEXT)).uploadId, revision: '' },
    ];
    for (const other of [birch, colleague, staff]) {
      const missing = await attemptsOn(other, 'invented');
      expect(missing.map(([status]) => status)).toEqual([404, 404, 404, 404, 404, 404]);
      for (const { id, revision } of held)
        expect(await attemptsOn(other, id, revision)).toEqual(missing);
    }
    expect(await titlesFound(alder.caller, 'private OR everyone')).toEqual(['Everyone', 'Private']);
  });

  test('of the vendor keeps hold of what they wrote for a customer', async () => {
    const organisationIds = [await staff.idOf('Alder')];
    const { id, isReadable } = await staff.publish({ title: 'Commissioned', organisationIds });
    expect(isReadable).toBe(false);
    const { rows } = await staff.get<PublicationList>('/ingestion');
    expect(rows.map(({ title }) => title)).toEqual(['Commissioned']);
    await staff.get(`/ingestion/${id}`, 'DELETE');
    expect(await titlesFound(alder.caller, 'commissioned')).toEqual([]);
  });

  test("deletes their own from the report's page, and cannot preview", async () => {
    const { id } = await alder.publish({ title: 'Mistake' });
    await alder.caller.get(`mutation { deleteCustomerSpecificReportDocument(id: "${id}") { id } }`);
    expect(await titlesFound(alder.caller, 'mistake')).toEqual([]);
    const asked = { organisationId: await admin.idOf('Birch'), form: {} };
    expect((await staff.call('POST', '/ingestion/preview', asked))[0]).toBe(403);
  });
});

test.each(['CNTNT', 'ORGADM', 'ORGACCTMNGMT'] as const)('%s cannot publish', async (role) => {
  const user = new Author(await server.caller(role, 'Alder'));
  const replies = [
    ...(await attemptsOn(user, 'any')),
    await user.call('GET', '/ingestion'),
    await user.call('GET', '/subscription/report_scope'),
    await user.call('POST', '/ingestion/file', Buffer.from(TEXT)),
  ];
  expect(new Set(replies.map(([status]) => status))).toEqual(new Set([403]));
});
