import type { Cve } from '@farwatch/api-client/contract';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { storeAddressed } from '../../import/store/storeAddressed';
import { removeSample } from '../../sample/removeSample';
import { affecting, epss, kev } from '../../testing/cveDrafts';
import { cve } from '../../testing/drafts';
import { PUBLIC, TestServer, type Caller } from '../../testing/testServer';

const ID = 'CVE-2099-0001';
const first = cve(ID, { modified: '2026-01-01', status: 'Received', ...affecting('acme:gate') });
const second = cve(ID, {
  modified: '2026-02-01',
  status: 'Analyzed',
  score: 9.8,
  description: 'A grave flaw.',
  references: [{ url: 'https://acme.example/1' }],
  ...affecting('acme:wall'),
});

let server: TestServer;
let admin: Caller;
const read = async () =>
  (await admin.get(`{ cve(cveId: "${ID}") { cveVersion references { date }
    history { changedAt source changes { field before after added removed } } } }`)) as Cve;

beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  await server.store([first]);
});
afterEach(() => server.stop());

it('keeps what a newer edition changed, once', async () => {
  for (const edition of [second, second, first]) await server.store([edition]);
  expect(await read()).toMatchObject({
    cveVersion: '2',
    references: [{ date: '2026-02-01' }],
    history: [
      {
        changedAt: '2026-02-01',
        source: 'nvd',
        changes: [
          { field: 'score', before: null, after: '9.8 (CVSS 3.1)' },
          { field: 'status', before: 'Received', after: 'Analyzed' },
          { field: 'description', before: 'A flaw.', after: 'A grave flaw.' },
          {
            field: 'configurations',
            added: ['cpe:2.3:a:acme:wall'],
            removed: ['cpe:2.3:a:acme:gate'],
          },
          { field: 'references', added: ['https://acme.example/1'], removed: [] },
        ],
      },
    ],
  });
});

it("keeps nothing of a source's first word, of EPSS, or of a new date alone", async () => {
  await server.store([kev(ID, '2026-03-01'), epss(ID, 0.1), cve(ID, { origin: 'cve5', score: 5 })]);
  await server.store([
    epss(ID, 0.9, '2026-06-02'),
    kev(ID, '2026-04-01', { dateAdded: '2026-03-01' }),
  ]);
  await server.store([
    cve(ID, { modified: '2026-05-01', status: 'Received', ...affecting('acme:gate') }),
  ]);
  expect(await read()).toMatchObject({ cveVersion: '1', history: [] });
});

it('keeps what later KEV catalogues add', async () => {
  await server.store([kev('CVE-2099-0002', '2026-03-01')]);
  await server.store([kev(ID, '2026-04-01')]);
  await server.store([kev(ID, '2026-05-01', { dateAdded: '2026-04-01', isRansomware: true })]);
  expect((await read()).history).toMatchObject([
    { source: 'kev', changes: [{ field: 'ransomware', after: 'true' }] },
    { changedAt: '2026-04-01T00:00:00.000Z', changes: [{ field: 'kev', after: '2026-04-01' }] },
  ]);
});

it("loses the sample's entries with the sample", async () => {
  const { installation } = server;
  for (const modified of ['2026-03-01', '2026-04-01']) {
    const record = cve(ID, { origin: 'cve5', modified, description: modified });
    await storeAddressed(installation, [{ record, audience: PUBLIC }], true);
  }
  expect((await read()).history).toHaveLength(1);
  await removeSample(installation);
  expect((await read()).history).toEqual([]);
});
