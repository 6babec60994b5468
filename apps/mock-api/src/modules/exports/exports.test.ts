import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { actor, cve, report, sighting } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';

let server, admin;
beforeAll(async () => {
  server = await TestServer.start();
  admin = await server.caller();
});
afterAll(() => server.stop());

const download = (name, search) =>
  admin.fetch(`/api/export/${name}.csv?search=${encodeURIComponent(JSON.stringify(search))}`);

it('keeps titles inert, quoted and complete', async () => {
  const titles = ['=1+1', 'a,"b"\nc', 'דוח', 'lone \ud800 half'];
  await server.store(
    titles.map((title, index) =>
      report(title, { publishedAt: `2026-01-0${index + 1}T00:00:00.000Z` }),
    ),
  );
  const reply = await download('reports', {
    sort: { field: 'specifiedDocumentDate', direction: 'asc' },
  });
  const bytes = Buffer.from(await reply.arrayBuffer());
  expect(reply.headers.get('content-disposition')).toMatch(
    /^attachment; filename="reports-2026-06-15.csv"/,
  );
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(bytes, { bom: true, columns: true });
  expect(rows.map((row) => row.Title)).toEqual([
    "'=1+1",
    'a,"b"\nc',
    'דוח',
    expect.stringMatching(/^lone \ufffd+ half$/),
  ]);
  expect(rows[0].TLP).toBe('TLP:CLEAR');
});

it('holds the whole result, and nothing else', async () => {
  await server.store(
    Array.from({ length: 2400 }, (_, index) =>
      sighting(`S-${index}`, { sector: index % 2 ? 'Energy' : 'Finance' }),
    ),
  );
  const rows = parse(
    await (await download('sightings', { filters: [{ key: 'sector', value: 'Energy' }] })).text(),
    { columns: true },
  );
  expect(new Set(rows.map((row) => row['Sighting ID'])).size).toBe(1200);
  expect(new Set(rows.map((row) => row.Sector))).toEqual(new Set(['Energy']));
});

it('refuses a bad search before any row is sent', async () => {
  const reply = await download('actors', { term: 'a AND' });
  expect([reply.status, (await reply.json()).code]).toEqual([400, 'INVALID_QUERY']);
});

it('says beforehand whether a download of CVEs would pass a limit', async () => {
  await server.store([cve('CVE-2099-0001'), cve('CVE-2099-0002')]);
  const ask = async (query) => (await admin.fetch(`/api/cve/is-exceed?${query}`)).json();
  expect(await ask('')).toEqual({ isExceed: false, totalCount: 2, limit: 1_048_575 });
  expect(await ask('limit=1')).toEqual({ isExceed: true, totalCount: 2, limit: 1 });
  expect(await ask('limit=1&search={"term":"CVE-2099-0002"}')).toMatchObject({ isExceed: false });
  expect(await ask('limit=-1')).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('The limit'),
  });
});

const labels = async (name, column, search = {}) => {
  const rows = parse(await (await download(name, search)).text(), { bom: true, columns: true });
  return Object.fromEntries(rows.map((row) => [row[column], row.TLP]));
};

it('labels an actor as its dossier is, and a CVE as CLEAR', async () => {
  await server.store([
    actor('Quiet Wren'),
    actor('Green Kite', { tlp: 'GREEN' }),
    actor('Grey Moth', { tlp: 'GREEN' }),
    report('On the moth', { tlp: 'AMBER', actorNames: ['Grey Moth'] }),
    report('On both', { actorNames: ['Grey Moth', 'Green Kite'] }),
    cve('CVE-2099-0001'),
  ]);
  expect(await labels('actors', 'Name')).toEqual({
    'Quiet Wren': 'TLP:CLEAR',
    'Green Kite': 'TLP:GREEN',
    'Grey Moth': 'TLP:AMBER',
  });
  expect(await labels('cves', 'CVE')).toMatchObject({ 'CVE-2099-0001': 'TLP:CLEAR' });
});

it('labels a sighting with the strictest marking that its audience admits', async () => {
  await server.addOrganisation('Mills');
  const sector = 'Milling';
  await server.store([sighting('shared', { sector })]);
  await server.store([sighting('own', { sector })], { organisation: 'Mills' });
  const { rejected } = await server.importFiles({
    'sightings.csv': `Sighting ID,Sector,First Seen,TLP
green,${sector},2026-06-01,TLP:GREEN
red,${sector},2026-06-01,TLP:RED
odd,${sector},2026-06-01,purple
`,
  });
  expect(rejected.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('TLP:RED is for named recipients'),
    expect.stringContaining('not a TLP label'),
  ]);
  expect(
    await labels('sightings', 'Sighting ID', { filters: [{ key: 'sector', value: sector }] }),
  ).toEqual({ shared: 'TLP:AMBER', green: 'TLP:AMBER', own: 'TLP:RED' });
});
