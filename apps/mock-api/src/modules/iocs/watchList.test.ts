import { watchListReply, watchReply } from '@farwatch/api-client/contract';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';

const PATH = '/api/ioc/watched';
let server, ours, theirs;
beforeEach(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Ours');
  await server.addOrganisation('Theirs');
  ours = await server.caller('CNTNT', 'Ours');
  theirs = await server.caller('CNTNT', 'Theirs');
});
afterEach(() => server.stop());

const call = (caller, method, body, path = PATH) =>
  caller.fetch(path, { method, body: JSON.stringify(body) });
const watch = async (caller, body) => (await call(caller, 'POST', body)).json();
const listOf = async (caller) => watchListReply.parse(await (await caller.fetch(PATH)).json()).iocs;
const lookUp = async (caller, body) =>
  (await (await caller.fetch('/api/ioc/look-up', { method: 'POST', body })).json()).iocs;

it('keeps each canonical value once for the whole organisation', async () => {
  const indicators = [{ value: 'Global\\x', type: 'mutex' }, { value: 'hello' }];
  const first = await watch(ours, { text: 'A[.]example 192.0.2.010', indicators, note: 'Case 1' });
  expect(watchReply.parse(first)).toEqual({
    added: 2,
    alreadyWatched: 0,
    invalid: ['192.0.2.010', 'hello'],
  });
  const colleague = await server.caller('CNTNT', 'Ours');
  expect(await watch(colleague, { text: 'a.example', note: 'Case 2' })).toMatchObject({
    added: 0,
    alreadyWatched: 1,
  });
  expect(await listOf(colleague)).toMatchObject([
    { value: 'a.example', type: 'domain', note: 'Case 1', addedBy: ours.email, status: 'UNKNOWN' },
    { value: 'Global\\x', type: 'mutex' },
  ]);
  expect(await lookUp(colleague, 'a.example b.example')).toMatchObject([
    { isWatched: true },
    { isWatched: false },
  ]);
});

it('changes a note, and removes an indicator', async () => {
  await watch(ours, { text: 'a.example b.example' });
  const [a, b] = await listOf(ours);
  await call(ours, 'PUT', { note: ' Seen again ' }, `${PATH}/${a.id}`);
  expect((await call(ours, 'PUT', { note: 'x'.repeat(501) }, `${PATH}/${a.id}`)).status).toBe(400);
  await call(ours, 'DELETE', { ids: [b.id] });
  expect(await listOf(ours)).toMatchObject([{ value: 'a.example', note: 'Seen again' }]);
});

it('shows what later reports say, as far as the organisation may know', async () => {
  await watch(ours, { text: 'www.evil.example paid.example secret.example' });
  await server.store([report('Later', { iocs: ['evil.example'] })]);
  await server.store([report('Paid', { iocs: ['paid.example'] })], { subscription: 'Gold' });
  await server.store([report('Secret', { iocs: ['secret.example'] })], { organisation: 'Theirs' });
  expect(await listOf(ours)).toMatchObject([
    { status: 'MATCHED', report: { title: 'Later' } },
    { status: 'OUTSIDE_SUBSCRIPTION', report: null },
    { status: 'UNKNOWN', report: null },
  ]);
});

it('adds nothing when the list would pass its cap', async () => {
  const names = Array.from({ length: 9999 }, (_, at) => `host${at}.example`);
  await watch(ours, { text: names.join(' ') });
  expect((await watch(ours, { text: 'a.example b.example' })).message).toMatch(
    /at most 10000 IOCs, and yours has room for 1 more/,
  );
  expect(await watch(ours, { text: 'host1.example a.example' })).toMatchObject({ added: 1 });
  expect(await watch(theirs, { text: 'a.example' })).toMatchObject({ added: 1 });
});

it('says so when a text has no indicators', async () => {
  expect((await watch(ours, { text: 'setup.exe' })).message).toMatch(/No indicators were found/);
});

it("answers the same with and without another organisation's material", async () => {
  const text = 'a.example 192.0.2.9 b.example\nGlobal\\x';
  await watch(theirs, { text: 'b.example' });
  const replies = async () => [
    await listOf(theirs),
    await lookUp(theirs, text),
    ...(await Promise.all(
      ['csv', 'stix', 'misp'].map(async (format) =>
        (
          await theirs.fetch(`/api/ioc/download?format=${format}`, { method: 'POST', body: text })
        ).text(),
      ),
    )),
  ];
  const before = await replies();
  await watch(ours, { text, note: 'Ours alone' });
  const iocs = ['a.example', 'b.example', '192.0.2.0/24', 'Global\\x'];
  await server.store([report('Private', { iocs })], { organisation: 'Ours' });
  expect(await replies()).toEqual(before);

  const [{ id }] = await listOf(ours);
  for (const stranger of [theirs, await server.caller('GLBADM')]) {
    expect((await call(stranger, 'PUT', { note: 'Mine' }, `${PATH}/${id}`)).status).toBe(404);
    expect((await call(stranger, 'DELETE', { ids: [id] })).status).toBe(404);
  }
  expect((await listOf(ours))[0]).toMatchObject({ id, note: 'Ours alone' });
});
