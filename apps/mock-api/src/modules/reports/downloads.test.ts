import { afterAll, beforeAll, expect, test } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';
import { idOf, refusalOf } from './testing';

let server: TestServer;
let reader: Caller, withoutFeed: Caller;

const NO_PERMISSION = "You don't have enough permission to view this IOC event.";
const MANY = Array.from({ length: 4500 }, (_, index) => `host${index}.example`);
const PAGE = '# Notes\r\n\r\n<script>alert(1)</script> דוח\r\n';

const iocsPath = async (title: string): Promise<string> =>
  `/api/ioc/download?report_id=${await idOf(server, title)}`;

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  await server.addOrganisation('Birch', {
    switches: { dossiers: true, sightings: true, cves: true, feed: false },
  });
  await server.store([
    report('=1+1', { iocs: [...MANY, '=cmd|calc'], tlp: 'GREEN' }),
    report('Event', { format: 'misp', iocs: ['a.example'] }),
    report('Links', {
      markdown:
        'See [one](https://WWW.bad.example/x), [two](https://bücher.example), drop.example and [three](https://vendor.example).',
      iocs: ['bad.example', 'xn--bcher-kva.example', 'https://drop.example/a', 'unnamed.example'],
    }),
  ]);
  await server.importFiles(
    { 'דוח.md': `${PAGE}\r\nIt calls c2[.]example.` },
    { organisation: 'Alder' },
  );
  reader = await server.caller('CNTNT', 'Alder');
  withoutFeed = await server.caller('CNTNT', 'Birch');
});
afterAll(() => server.stop());

test('the CSV has every indicator once, marked with the TLP and inert in a spreadsheet', async () => {
  const reply = await reader.fetch(await iocsPath('=1+1'));
  const [head, ...rows] = (await reply.text()).trimEnd().split('\r\n');
  expect(head).toBe('Type,Value,Defanged,Confidence,Benign,Warninglists,Comment,Report,TLP');
  expect(rows.map((row) => row.split(',')[1]).sort()).toEqual([...MANY, "'=cmd|calc"].sort());
  expect(rows).toContain("domain,host0.example,host0[.]example,,false,,,'=1+1,TLP:GREEN");
  expect(
    await reader.get(`{ reportIocs(id: "${await idOf(server, '=1+1')}") { value } }`),
  ).toHaveLength(4501);
});

test('the original comes back byte for byte, as an attachment', async () => {
  const reply = await reader.fetch(`/api/reports/${await idOf(server, 'Notes')}/file`);
  expect(await reply.text()).toBe(`${PAGE}\r\nIt calls c2[.]example.`);
  expect(reply.headers.get('content-disposition')).toMatch(/^attachment;.*%D7%93%D7%95%D7%97\.md$/);
  expect((await reader.fetch(`/api/reports/${await idOf(server, 'Event')}/file`)).status).toBe(404);
});

test('another organisation’s download links are refused as missing ones are', async () => {
  const id = await idOf(server, 'Notes');
  for (const path of [`/api/reports/${id}/file`, `/api/ioc/download?report_id=${id}`]) {
    const [withheld, missing] = [
      await withoutFeed.fetch(path),
      await withoutFeed.fetch(path.replace(id, 'nothing')),
    ];
    expect(withheld.status).toBe(403);
    expect(await withheld.text()).toBe(await missing.text());
    expect((await server.fetch(path)).status).toBe(401);
  }
  expect(await (await reader.fetch('/api/ioc/download')).text()).toContain('report_id is required');
});

test('a MISP event’s indicators need view on misp, and other reports’ do not', async () => {
  const id = await idOf(server, 'Event');
  const detail = `{ reportDetail(id: "${id}") { canViewIocs iocs { value } } }`;
  const event = `{ mispReportDetail(id: "${id}") { id info } }`;
  expect(await reader.get(detail)).toEqual({ canViewIocs: true, iocs: [{ value: 'a.example' }] });
  expect(await reader.get(event)).toEqual({ id, info: 'Event' });
  expect(await refusalOf(reader, event.replace(id, await idOf(server, 'Links')))).toBe(
    'OUTSIDE_SUBSCRIPTION',
  );

  expect(await withoutFeed.get(detail)).toEqual({ canViewIocs: false, iocs: [] });
  for (const query of [event, `{ reportIocs(id: "${id}") { value } }`]) {
    expect((await withoutFeed.ask(query)).errors?.[0]?.message).toBe(NO_PERMISSION);
  }
  expect(await (await withoutFeed.fetch(await iocsPath('Event'))).text()).toContain(NO_PERMISSION);
  expect((await withoutFeed.fetch(await iocsPath('Links'))).status).toBe(200);
});

test('the hostile hosts are those of its indicators that the text names, however it writes them', async () => {
  expect(
    await reader.get(`{ reportDetail(id: "${await idOf(server, 'Links')}") { hostileHosts } }`),
  ).toEqual({
    hostileHosts: ['bad.example', 'xn--bcher-kva.example', 'drop.example'],
  });
});
