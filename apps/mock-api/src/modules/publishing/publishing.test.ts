import type { PublicationList, ReaderView, ReportReach } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { actor } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';
import { Author, titlesFound } from './testing';

let server: TestServer;
let admin: Author;
let alder: Caller;
let birch: Caller;
let premium: { subscriptionIds: string[] };

const detail = (id: string, fields: string): Promise<unknown> =>
  alder.get(`{ reportDetail(id: "${id}") { ${fields} } }`);

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder', { subscriptions: ['Public', 'Premium'] });
  await server.addOrganisation('Birch');
  await server.addOrganisation('Cedar', { subscriptions: ['Premium'] });
  await server.store([actor('Velvet Heron'), actor('Tin Badger')]);
  admin = new Author(await server.caller());
  alder = await server.caller('CNTNT', 'Alder');
  birch = await server.caller('CNTNT', 'Birch');
  await server.caller('ORGACCTMNGMT', 'Alder');
  await server.caller('CNTNT', 'Cedar');
  await server.installation.db
    .updateTable('organisations')
    .set({ status: 'suspended' })
    .where('name', '=', 'Cedar')
    .execute();
  premium = { subscriptionIds: [await admin.idOf('Premium')] };
});
afterAll(() => server.stop());

describe('a report', () => {
  test('is seen by no reader as a draft, and by its audience once published', async () => {
    const { id } = await admin.draft({
      ...premium,
      title: '  Lantern\nloader ',
      markdown: 'It exploits a gateway.',
      cveIds: ['cve-2099-0001'],
      techniqueIds: ['t1059.001'],
      sectors: ['Water', 'water'],
      iocs: [
        { type: 'domain', value: 'Lantern[.]example' },
        { type: 'url', value: 'lantern.example' },
      ],
    });
    expect(await titlesFound(alder, 'lantern')).toEqual([]);
    expect(await titlesFound(admin.caller, 'lantern')).toEqual([]);

    await admin.edit(id, { date: '01/03/2026', tlp: 'GREEN', type: 'TF' }, { publish: true });
    expect(await titlesFound(alder, 'ioc:lantern.example AND sector:water')).toEqual([
      'Lantern loader',
    ]);
    expect(await titlesFound(birch, 'lantern')).toEqual([]);
    const fields = 'createdDate tlpStatus reportType cveIds mitreAttacks { id } iocs { value }';
    expect(await detail(id, `${fields} sectorRelevances`)).toEqual({
      createdDate: '2026-03-01T00:00:00.000Z',
      tlpStatus: 'GREEN',
      reportType: 'TF',
      cveIds: ['CVE-2099-0001'],
      mitreAttacks: [{ id: 'T1059.001' }],
      iocs: [{ value: 'lantern.example' }],
      sectorRelevances: ['Water'],
    });
  });

  test('comes back whole, under the same id, after it was withdrawn', async () => {
    const text = '# Osprey\n\nThe implant calls back to osprey[.]example every hour.';
    const { uploadId } = await admin.upload('osprey.md', text);
    const published = await admin.publish(premium, { uploadId });
    const { id } = published;

    expect(await admin.withdraw(id)).toMatchObject({ state: 'withdrawn', form: published.form });
    expect(await titlesFound(alder, 'osprey')).toEqual([]);
    expect((await alder.fetch(`/api/reports/${id}/file`)).status).toBe(403);
    expect(await alder.get('{ lookUpIocs(text: "osprey.example") { status } }')).toEqual([
      { status: 'UNKNOWN' },
    ]);
    expect((await admin.edit(id, { summary: 'Corrected.' })).state).toBe('withdrawn');

    await admin.edit(id, {}, { publish: true });
    expect(await detail(id, 'summary iocs { originalValue }')).toEqual({
      summary: 'Corrected.',
      iocs: [{ originalValue: 'osprey[.]example' }],
    });
    expect(await (await alder.fetch(`/api/reports/${id}/file`)).text()).toBe(text);
    const logged = await server.installation.db
      .selectFrom('audit_log')
      .select('action')
      .where('subject', '=', 'Osprey')
      .where('action', 'like', 'report%')
      .orderBy('id')
      .execute();
    expect(logged.map(({ action }) => action)).toEqual([
      'reportPublished',
      'reportWithdrawn',
      'reportPublished',
    ]);
  });

  test('is edited in place, and a save from before that edit is refused', async () => {
    const { id, revision } = await admin.publish({ ...premium, title: 'Marten' });
    const edited = await admin.edit(id, { title: 'Polecat' });
    expect(edited.revision).not.toBe(revision);
    expect(await titlesFound(alder, 'marten OR polecat')).toEqual(['Polecat']);

    const stale = { revision, form: { title: 'Stoat' } };
    expect((await admin.call('PUT', `/ingestion/${id}`, stale))[0]).toBe(409);
    await admin.get(`/ingestion/${id}`, 'DELETE');
    expect(await titlesFound(alder, 'stoat OR polecat')).toEqual([]);
    const logged = await server.installation.db
      .selectFrom('audit_log')
      .select(['action', 'detail'])
      .where('subject', '=', 'Polecat')
      .orderBy('id')
      .execute();
    expect(logged).toEqual([
      { action: 'reportEdited', detail: 'title; TLP:AMBER; Premium' },
      { action: 'reportDeleted', detail: null },
    ]);
  });

  test('is not linked to an actor that its author took off', async () => {
    const text = '# Overlap\n\nVelvet Heron did this, and not Tin Badger as was first thought.';
    const { uploadId, form } = await admin.upload('overlap.md', text);
    expect(form.actors).toEqual(['Velvet Heron', 'Tin Badger']);
    const { id } = await admin.publish({ ...premium, actors: ['Velvet Heron'] }, { uploadId });
    await admin.edit(id, { summary: 'Again.' });
    expect(await detail(id, 'actors { primaryName }')).toEqual({
      actors: [{ primaryName: 'Velvet Heron' }],
    });
    await admin.edit(id, { actors: ['Tin Badger'] });
    expect(await detail(id, 'actors { primaryName }')).toEqual({
      actors: [{ primaryName: 'Tin Badger' }],
    });
  });

  test.each([
    [{ tlp: 'RED' }, 'tlp: TLP:RED needs named organisations'],
    [{ subscriptionIds: [] }, 'subscriptionIds: required'],
    [{ subscriptionIds: ['nothing'] }, 'There is no subscription'],
    [{ title: ' ' }, 'title: required'],
    [{ date: '2026-02-30' }, 'date: not a day'],
    [{ cveIds: ['CVE-20'] }, 'cveIds: \\"CVE-20\\" cannot be read'],
    [{ iocs: [{ type: 'domain', value: 'bad..example' }] }, 'bad..example'],
    [{ summary: '' }, 'needs a text, a summary or indicators'],
  ] as const)('is refused with %j', async (form, cause) => {
    await expect(admin.publish({ ...premium, title: 'Refused', ...form })).rejects.toThrow(cause);
    expect(await titlesFound(admin.caller, 'refused')).toEqual([]);
  });

  test('cannot go to a subscription and to named organisations at once', async () => {
    const organisationIds = [await admin.idOf('Birch')];
    await expect(admin.publish({ ...premium, organisationIds, title: 'Both' })).rejects.toThrow(
      'not to both',
    );
  });

  test('is listed by its state, and found by title or ID', async () => {
    await admin.draft({ title: '100% wren' });
    await admin.publish({ ...premium, title: 'Hedge', reportId: 'WREN-1' });
    const list = (query: string): Promise<PublicationList> => admin.get(`/ingestion?${query}`);
    expect(await list('state=published&term=wren')).toMatchObject({
      counts: { draft: 1, published: 1, withdrawn: 0 },
      rows: [{ title: 'Hedge', audience: premium, author: admin.caller.email, isReadable: true }],
    });
    expect((await list('state=draft&term=%25')).counts).toMatchObject({ draft: 1, published: 0 });
  });
});

describe('before publishing', () => {
  test('the author is told the readers, and as many are mailed as were counted', async () => {
    await server.mail();
    const reach = await admin.get<ReportReach>('/ingestion/reach', 'POST', { form: premium });
    expect(reach.readers.map(({ name }) => name)).toEqual(['Alder', 'Farwatch']);
    expect(reach.lockedOut.map(({ name }) => name)).toEqual(['Cedar']);
    expect(reach.mailCount).toBe(1);

    const mailed = async (): Promise<string[]> => {
      server.clock.now = new Date(server.clock.now.getTime() + 600_000);
      return (await server.mail()).map(({ to }) => to);
    };
    const { id } = await admin.publish({ ...premium, title: 'Quiet' });
    expect(await mailed()).toEqual([]);
    await admin.publish({ ...premium, title: 'Loud' }, { notify: true });
    expect(await mailed()).toEqual([alder.email]);
    await admin.get(`/ingestion/${id}/notify`, 'POST');
    expect(await mailed()).toEqual([alder.email]);
    await admin.edit(id, { summary: 'More.' }, { notify: true });
    expect(await mailed()).toEqual([alder.email]);

    const withdrawn = await admin.publish({ ...premium, title: 'Hasty' }, { notify: true });
    await admin.withdraw(withdrawn.id);
    expect(await mailed()).toEqual([]);
    expect((await admin.call('POST', `/ingestion/${withdrawn.id}/notify`))[0]).toBe(409);

    const organisationIds = [await admin.idOf('Birch')];
    const red = { organisationIds, title: 'Nightjar', summary: 'Goshawk', tlp: 'RED' } as const;
    await admin.publish(red, { notify: true });
    server.clock.now = new Date(server.clock.now.getTime() + 600_000);
    const letters = await server.mail();
    expect(letters.map(({ to }) => to)).toEqual([birch.email]);
    expect(JSON.stringify(letters)).not.toMatch(/Nightjar|Goshawk/);
  });

  test('the author is told of a report with the same ID or title', async () => {
    const { id } = await admin.publish({ ...premium, title: 'Twin', reportId: 'TF-7' });
    const twins = async (asked: object): Promise<string[]> =>
      (await admin.get<ReportReach>('/ingestion/reach', 'POST', asked)).duplicates.map(
        ({ title }) => title,
      );
    expect(await twins({ form: { reportId: 'tf-7' } })).toEqual(['Twin']);
    expect(await twins({ form: { title: 'TWIN' } })).toEqual(['Twin']);
    expect(await twins({ id, form: { title: 'Twin' } })).toEqual([]);
  });

  test('an admin previews it as an organisation, which may not see it', async () => {
    const view = async (name: string, form: object): Promise<ReaderView> =>
      admin.get('/ingestion/preview', 'POST', { organisationId: await admin.idOf(name), form });
    const subscriptionIds = [...premium.subscriptionIds, await admin.idOf('Public')];
    expect(await view('Birch', { subscriptionIds, markdown: 'By Velvet Heron.' })).toMatchObject({
      verdict: 'reads',
      subscriptions: ['Public'],
      actors: [{ name: 'Velvet Heron', mentions: ['Velvet Heron'] }],
    });
    expect((await view('Birch', premium)).verdict).toBe('notSubscribed');
    expect((await view('Cedar', premium)).verdict).toBe('lockedOut');
    const organisationIds = [await admin.idOf('Alder')];
    expect((await view('Birch', { organisationIds })).verdict).toBe('notNamed');
  });
});
