import { REPORT_LIMITS } from '@farwatch/domain';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';
import { idOf } from '../reports/testing';
import { Author, titlesFound } from './testing';

let server: TestServer;
let admin: Author;
let alder: Caller;
let birch: Caller;

const written = (title: string, more = ''): string =>
  `# ${title}\n\nThe implant calls back to first[.]example every hour. ${more}`;
const detail = (id: string, fields: string): Promise<unknown> =>
  admin.caller.get(`{ reportDetail(id: "${id}") { ${fields} } }`);

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  await server.addOrganisation('Birch');
  admin = new Author(await server.caller());
  alder = await server.caller('CNTNT', 'Alder');
  birch = await server.caller('CNTNT', 'Birch');
});
afterAll(() => server.stop());

test('an edit outlasts the same file, and a changed one updates only the rest', async () => {
  await server.importFiles({ 'otter.md': written('Otter') });
  const id = await idOf(server, 'Otter');
  await admin.edit(id, { title: 'River otter', tags: ['checked'], tlp: 'GREEN' });
  const edited = { title: 'River otter', tlpStatus: 'GREEN', tags: [{ value: 'checked' }] };
  const fields = 'title tlpStatus tags { value } iocCount';

  expect(await server.importFiles({ 'otter.md': written('Otter') })).toMatchObject({
    unchanged: 1,
  });
  expect(await detail(id, fields)).toEqual({ ...edited, iocCount: 1 });

  const longer = { 'otter.md': written('Otter', 'Then to second[.]example.') };
  expect(await server.importFiles(longer)).toMatchObject({ updated: 1 });
  expect(await detail(id, fields)).toEqual({ ...edited, iocCount: 2 });
  expect(await server.importFiles(longer)).toMatchObject({ unchanged: 1 });
});

test('edited text and indicators outlast a newer edition, whose stricter label wins', async () => {
  await server.store([report('Vole', { key: 'v', version: '1', iocs: ['a.example', '10.0.0.1'] })]);
  const id = await idOf(server, 'Vole');
  const iocs = [{ type: 'domain', value: 'a.example' }] as const;
  await admin.edit(id, { markdown: 'Redacted.', iocs, tlp: 'GREEN' });
  await server.store([
    report('Water vole', { key: 'v', version: '2', iocs: ['10.0.0.1'], tlp: 'AMBER' }),
  ]);
  expect(await detail(id, 'title markdownContent tlpStatus iocs { value }')).toEqual({
    title: 'Water vole',
    markdownContent: 'Redacted.',
    tlpStatus: 'AMBER',
    iocs: [{ value: 'a.example' }],
  });
});

test('importing again does not undo a narrowed audience', async () => {
  await server.importFiles({ 'mink.md': written('Mink') });
  const organisationIds = [await admin.idOf('Alder')];
  await admin.edit(await idOf(server, 'Mink'), { subscriptionIds: [], organisationIds });
  await server.importFiles({ 'mink.md': written('Mink') });
  await server.importFiles({ 'mink.md': written('Mink', 'And more.') });
  expect(await titlesFound(birch, 'mink')).toEqual([]);
  expect(await titlesFound(alder, 'mink')).toEqual(['Mink']);
});

test('a withdrawn report is brought back by its author, and by no import', async () => {
  await server.importFiles({ 'shrew.md': written('Shrew') });
  const id = await idOf(server, 'Shrew');
  await admin.withdraw(id);
  await server.importFiles({ 'shrew.md': written('Shrew'), 'copy/shrew.md': written('Shrew') });
  await server.importFiles({ 'shrew.md': written('Shrew', 'And more.') });
  expect(await titlesFound(admin.caller, 'shrew')).toEqual([]);

  await admin.edit(id, {}, { publish: true });
  expect(await server.importFiles({ 'shrew.md': written('Shrew') })).toMatchObject({
    unchanged: 1,
  });
  expect(await idOf(server, 'Shrew')).toBe(id);
});

test("a withdrawn upload holds back its own file, and no one else's copy", async () => {
  const author = new Author(await server.caller('CNTRBR', 'Alder'));
  const { uploadId } = await author.upload('hare.md', written('Hare'));
  await author.withdraw((await author.publish({}, { uploadId })).id);
  const file = { 'hare.md': written('Hare') };
  expect(await server.importFiles(file, { organisation: 'Alder' })).toMatchObject({ added: 0 });
  expect(await server.importFiles(file, { organisation: 'Birch' })).toMatchObject({ added: 1 });
  expect(await server.importFiles(file)).toMatchObject({ added: 1 });
});

test('what is too large for the form is kept through an edit and a withdrawal', async () => {
  const iocs = Array.from({ length: REPORT_LIMITS.iocs + 1 }, (_, at) => `host${at}.example`);
  const markdown = 'A line of words.\n'.repeat(REPORT_LIMITS.markdown / 16);
  await server.store([report('Long list', { iocs, markdown })]);
  const id = await idOf(server, 'Long list');
  const { form } = await admin.open(id);
  expect(form).toMatchObject({ iocs: null, markdown: null });

  await admin.edit(id, { ...form, title: 'Longest list' });
  await admin.withdraw(id);
  await admin.edit(id, {}, { publish: true });
  expect(await detail(id, 'iocCount markdownContent')).toEqual({
    iocCount: iocs.length,
    markdownContent: markdown,
  });
  expect(await titlesFound(alder, `ioc:${iocs.at(-1)}`)).toEqual(['Longest list']);
});
