import type { CveSavedSearchReply, SavedSearchReply } from '@farwatch/api-client/contract';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { actor, cve, report, sighting } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';

const BASE = '/api/saved-searches';
const MISSING = { code: 'NOT_FOUND', message: 'You have no saved search with this id.' };
const VIEW = 'id searchName searchTerm category type isDefault isSystem totalMatch notifyOnIngest';

let server: TestServer;
let user: Caller;

const send = (by: Caller, method: string, path: string, body: object = {}) =>
  by.fetch(path, { method, body: JSON.stringify(body) });
const add = (list: string, search_name: string, more: object = {}, by = user) =>
  send(by, 'POST', `${BASE}/${list}`, { search_name, search_term: 'loader', ...more });
const json = async <Body = SavedSearchReply>(reply: Promise<Response>) =>
  (await (await reply).json()) as Body;
const listed = (list: string, by = user) => json<SavedSearchReply[]>(by.fetch(`${BASE}/${list}`));
const notify = (id: string, notify_on_ingest: boolean, by = user) =>
  send(by, 'PUT', `${BASE}/notification`, { id, notify_on_ingest });
const remove = (id: string, by = user) =>
  by.fetch(BASE, {
    method: 'DELETE',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams({ id }).toString(),
  });

beforeAll(async () => {
  server = await TestServer.start();
  await server.store([
    report('Loader in June'),
    report('Loader long ago', { publishedAt: '2024-03-05T18:00:00.000Z' }),
    report('Wiper'),
    actor('Paper Heron'),
    actor('Tin Otter'),
    cve('CVE-2099-0001', { description: 'A loader flaw.' }),
    cve('CVE-2099-0002'),
    sighting('rare', { sector: 'Water' }),
    ...Array.from({ length: 10_001 }, (_, index) => sighting(`s${index}`, { sector: 'Energy' })),
  ]);
  await server.store([report('Loader for subscribers')], { subscription: 'Premium' });
  const switches = { dossiers: false, sightings: false, cves: false, feed: false };
  await server.addOrganisation('Bank');
  await server.addOrganisation('Clinic', { switches });
  await server.store([report('Loader at the bank'), report('Audit')], { organisation: 'Bank' });
}, 180_000);
beforeEach(async () => {
  user = await server.caller('CNTNT', 'Bank');
});
afterAll(() => server.stop());

describe('system searches', () => {
  it('have their types and categories, and Favourited Reports is in My Reports only', async () => {
    const all = { search_name: 'All Reports', type: 'all-reports', is_system: true };
    expect(await listed('reports')).toMatchObject([{ ...all, total_match: 3 }]);
    expect(await user.get('{ reportTableSavedSearch { search_name type is_system } }')).toEqual([
      all,
    ]);
    expect(await listed('myReports')).toMatchObject([
      { ...all, total_match: 2 },
      { search_name: 'Favourited Reports', type: 'favourites', total_match: 0 },
    ]);
    expect(await user.get(`{ savedSearchDossier { ${VIEW} } }`)).toMatchObject([
      { searchName: 'All Actors', category: 'ALL_ACTORS', isDefault: true, totalMatch: 2 },
    ]);
  });

  it('cannot be deleted, and keep a notify switch for each user', async () => {
    expect((await remove('all-reports')).status).toBe(400);
    await notify('all-reports', true);
    expect(await listed('reports')).toMatchObject([{ notify_on_ingest: true }]);
    expect((await listed('myReports'))[0]).toMatchObject({ notify_on_ingest: false });
    const colleague = await server.caller('CNTNT', 'Bank');
    expect(await listed('reports', colleague)).toMatchObject([{ notify_on_ingest: false }]);
    expect((await notify('all-actors', true)).status).toBe(400);
  });
});

describe('saving', () => {
  it('keeps the term, filters and days, and runs them', async () => {
    const filter = [{ key: 'tlp', value: 'CLEAR' }];
    const days = { start_date_time: '2024-03-05', end_date_time: '2024-03-05 09:00:00' };
    const { id } = await json(add('reports', ' Old <b>loaders</b> ', { filter, ...days }));
    expect((await listed('reports'))[1]).toEqual({
      ...{ id, filter, type: 'user', is_system: false, notify_on_ingest: false, total_match: 1 },
      search_name: 'Old <b>loaders</b>',
      search_term: 'loader',
      date_value: 'ALL_TIME',
      start_date_time: '2024-03-05T00:00:00.000Z',
      end_date_time: '2024-03-05T23:59:59.999Z',
    });
    const run = (dates: string) =>
      user.get(`{ reportSavedSearch(id: "${id}" ${dates}) { content { title } } }`);
    expect(await run('')).toEqual({ content: [{ title: 'Loader long ago' }] });
    expect(await run('dateValue: THIS_YEAR')).toEqual({ content: [{ title: 'Loader in June' }] });
  });

  it('keeps the searches of My Reports apart', async () => {
    const { id } = await json(add('myReports', 'Loaders'));
    expect((await add('reports', 'Loaders')).status).toBe(201);
    const run = (name: string) => user.ask(`{ found: ${name}(id: "${id}") { totalCount } }`);
    expect((await run('customerSpecificReportSavedSearch')).data).toEqual({
      found: { totalCount: 1 },
    });
    expect((await run('reportSavedSearch')).errors?.[0]?.message).toBe(MISSING.message);
  });

  it('moves a filter that lists do not show into the term', async () => {
    const filter = [{ key: 'title', value: 'in June' }];
    expect(await json(add('reports', 'June', { filter }))).toMatchObject({
      search_term: '(loader) AND title:("in June")',
      filter: [],
      total_match: 1,
    });
  });

  it.each([
    [{ search_name: '  ' }, 'Search Name required.'],
    [
      { search_name: 'x'.repeat(101) },
      'Saved search name exceeds 100 characters. Please specify a shorter name.',
    ],
    [
      { search_name: 'all reports' },
      'Saved search name already exists. Please specify a different name.',
    ],
    [{ search_term: null }, 'Search Term required.'],
    [{ search_term: 'x' }, 'The keyword must be at least 2 characters.'],
    [{ search_term: '(loader' }, 'Your search term was invalid and could not be parsed.'],
    [{ filter: [{ key: 'colour', value: 'red' }] }, '"colour"'],
    [{ filter: [{ key: 'sector', value: ' ' }] }, 'Error, search filter is invalid'],
    [{ start_date_time: '05/03/2024' }, 'Date format is incorrect.'],
  ])('refuses %j', async (fault, message) => {
    const reply = await add('reports', 'Name', fault);
    expect(reply.status).toBe(400);
    expect(((await reply.json()) as Error).message).toContain(message);
    expect(await listed('reports')).toHaveLength(1);
  });

  it('gives a name to one of the saves that race for it', async () => {
    const replies = await Promise.all(['Same', 'same', 'SAME'].map((name) => add('actors', name)));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 400, 400]);
  });

  it.each([
    ['cves', 15, 'CVEs'],
    ['actors', 100, 'Actors'],
  ])('stops %s at %i when saves race', { timeout: 60_000 }, async (list, limit, name) => {
    const saves = Array.from({ length: limit + 5 }, (_, index) => add(list, `Search ${index}`));
    const refused = (await Promise.all(saves)).filter(({ ok }) => !ok);
    expect(refused).toHaveLength(5);
    expect(await refused[0]?.json()).toMatchObject({
      message: `Only ${limit} saved searches are allowed. Please delete an existing ${name} saved search to add a new ${name} saved search.`,
    });
    const searches = await listed(list);
    expect(searches).toHaveLength(limit + 1);
    await remove(searches[1]?.id ?? '');
    expect((await add(list, 'In its place')).status).toBe(201);
  });
});

describe('counts', () => {
  it('are the viewer’s own, follow new records, and can be left out', async () => {
    const vendor = await server.caller('CNTNT');
    const countFor = async (by: Caller) => (await listed('reports', by))[1]?.total_match;
    for (const by of [user, vendor]) await add('reports', 'Loaders', {}, by);
    expect([await countFor(user), await countFor(vendor)]).toEqual([2, 3]);
    await server.store([report('Loader again')], { subscription: 'Premium' });
    expect([await countFor(user), await countFor(vendor)]).toEqual([2, 4]);
    expect((await listed('reports?counts=false'))[1]?.total_match).toBeNull();
  });
});

describe('the named operations', () => {
  it('add and delete a search of actors', async () => {
    const added = (await user.get(
      `mutation { addSavedSearchDossier(searchTerm: "heron", searchName: "Birds", filter: []) { ${VIEW} } }`,
    )) as { id: string };
    expect(added).toMatchObject({ category: 'USER_SAVED_SEARCH', type: 'user', totalMatch: 1 });
    expect(await user.get(`mutation { deleteSavedSearchDossier(id: "${added.id}") }`)).toBe(true);
    expect(await listed('actors')).toHaveLength(1);
  });

  it('add, switch and delete a search of sightings, whose counts stop at 10,000', async () => {
    const { id } = (await user.get(
      `mutation { addSavedSearchSighting(searchTerm: "*", searchName: "Water", notifyOnIngest: true, filter: [{ key: "sector", value: "Water" }]) { id } }`,
    )) as { id: string };
    expect(await user.get(`{ savedSearchSighting { ${VIEW} } }`)).toMatchObject([
      { searchName: 'All Sightings', category: 'SYSTEM_SAVED_SEARCH', totalMatch: 10_000 },
      { id, totalMatch: 1, notifyOnIngest: true },
    ]);
    await user.get(
      `mutation { updateSightingNotifyOnIngest(id: "${id}", notifyOnIngest: false) { id } }`,
    );
    expect((await listed('sightings'))[1]?.notify_on_ingest).toBe(false);
    await user.get(`mutation { deleteSavedSearchSighting(id: "${id}") }`);
    expect(await listed('sightings')).toHaveLength(1);
  });

  it('serve CVE searches, whatever user_id says', async () => {
    const call = <Body>(by: Caller, path: string, body: object) =>
      json<Body>(send(by, 'POST', `/api/cve/${path}`, body));
    const { ref_id, user_id } = await call<CveSavedSearchReply>(user, 'saved-search/add', {
      search_name: 'Loaders',
      search_term: 'loader',
    });
    await call(user, 'saved-search/email-notification', {
      ref_id,
      user_id,
      notify_on_ingest: true,
    });
    const all = { search_name: 'All CVEs', is_default: true };
    expect(await call(user, 'saved-search', { user_id })).toMatchObject({
      user_saved_search_list: [all, { ref_id, is_default: false, notify_on_ingest: true }],
    });
    expect(await call(user, 'batch-count', { user_id })).toEqual({
      counts: { 'all-cves': 2, [ref_id]: 1 },
    });

    const other = await server.caller('ORGADM', 'Bank');
    const forged = { ref_id, user_id, notify_on_ingest: false };
    expect(await call(other, 'saved-search', forged)).toMatchObject({
      user_saved_search_list: [all],
    });
    expect(await call(other, 'batch-count', forged)).toEqual({ counts: { 'all-cves': 2 } });
    expect(await call(other, 'saved-search/email-notification', forged)).toEqual(MISSING);
    expect(await call(other, 'saved-search/delete', forged)).toEqual(MISSING);

    expect((await send(user, 'POST', '/api/cve/saved-search/delete', forged)).status).toBe(204);
    expect(await listed('cves')).toHaveLength(1);
  });
});

describe('rights', () => {
  it('refuse another user’s search like a missing one, even to a global admin', async () => {
    const { id } = await json(add('reports', 'Mine'));
    const admin = await server.caller('GLBADM');
    for (const asked of [id, 'no-such-id']) {
      expect(await json(remove(asked, admin))).toEqual(MISSING);
      expect(await json(notify(asked, true, admin))).toEqual(MISSING);
      const { errors } = await admin.ask(`{ reportSavedSearch(id: "${asked}") { totalCount } }`);
      expect(errors?.[0]?.message).toBe(MISSING.message);
    }
    expect((await listed('reports'))[1]).toMatchObject({ id, notify_on_ingest: false });
  });

  it.each(['actors', 'sightings', 'cves'])('refuse %s outside the subscription', async (list) => {
    const outsider = await server.caller('CNTNT', 'Clinic');
    for (const reply of [
      outsider.fetch(`${BASE}/${list}`),
      add(list, 'Name', {}, outsider),
      send(outsider, 'POST', `${BASE}/${list}/batch-count`),
      notify(`all-${list}`, true, outsider),
    ]) {
      expect(await json(reply)).toMatchObject({ code: 'OUTSIDE_SUBSCRIPTION' });
    }
  });

  it('refuse a role that reads no reports', async () => {
    const manager = await server.caller('ORGACCTMNGMT', 'Bank');
    expect(await listed('reports', manager)).toMatchObject({ code: 'FORBIDDEN' });
  });
});
