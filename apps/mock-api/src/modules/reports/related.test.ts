import { afterAll, beforeAll, expect, test } from 'vitest';
import { actor, report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';
import { idOf, refusalOf } from './testing';

let server: TestServer;
let reader: Caller;
let id: string;

const RELATED = `query ($id: String!) {
  relatedReports(id: $id) { title sharedActors sharedCveIds sharedTechniqueIds sharedIocCount }
}`;
const REFERENCED = 'query ($id: String!) { referencedReport(reportId: $id) { title reportId } }';
const SUBJECT = {
  actorNames: ['Paper Heron'],
  cveIds: ['CVE-2099-0001'],
  techniqueIds: ['T1190', 'T1059'],
  iocs: ['a.example', '192.0.2.1', '192.0.2.2'],
};
const NOTHING = { sharedActors: [], sharedCveIds: [], sharedTechniqueIds: [], sharedIocCount: 0 };

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  await server.addOrganisation('Birch');
  await server.store([
    actor('Paper Heron'),
    report('Subject', {
      ...SUBJECT,
      reportId: 'RR-1',
      referencedReportIds: ['RR-1', 'RR-2', 'RR-3', 'RR-4'],
    }),
    report('Same servers', { iocs: SUBJECT.iocs }),
    report('Same actor', {
      actorNames: SUBJECT.actorNames,
      reportId: 'RR-2',
      techniqueIds: ['T1059'],
    }),
    report('Same flaw', { cveIds: SUBJECT.cveIds }),
    report('Same technique', { techniqueIds: ['T1190'] }),
    report('Unrelated', { iocs: ['b.example'], techniqueIds: ['T1566'] }),
  ]);
  reader = await server.caller('CNTNT', 'Alder');
  id = await idOf(server, 'Subject');
});
afterAll(() => server.stop());

test('related reports come with what they share, the closest first', async () => {
  expect(await reader.get(RELATED, { id })).toEqual([
    { ...NOTHING, title: 'Same servers', sharedIocCount: 3 },
    {
      ...NOTHING,
      title: 'Same actor',
      sharedActors: ['Paper Heron'],
      sharedTechniqueIds: ['T1059'],
    },
    { ...NOTHING, title: 'Same flaw', sharedCveIds: ['CVE-2099-0001'] },
    { ...NOTHING, title: 'Same technique', sharedTechniqueIds: ['T1190'] },
  ]);
  expect(await reader.get(RELATED, { id: await idOf(server, 'Unrelated') })).toEqual([]);
});

test.each(['id', 'reference'])(
  'referenced reports are found by the citing one’s %s',
  async (by) => {
    expect(await reader.get(REFERENCED, { id: by === 'id' ? id : 'RR-1' })).toEqual([
      { title: 'Same actor', reportId: 'RR-2' },
    ]);
  },
);

test('reports that the reader may not read change neither list, nor its order', async () => {
  const replies = (caller: Caller) =>
    Promise.all([RELATED, REFERENCED].map((query) => caller.ask(query, { id })));
  const before = await replies(reader);
  // So many would crowd out the rest, and make the indicators look common.
  const copies = Array.from({ length: 30 }, (_, index) =>
    report(`Copy ${index}`, { iocs: SUBJECT.iocs }),
  );
  await server.store([...copies, report('Private', { ...SUBJECT, reportId: 'RR-3' })], {
    organisation: 'Birch',
  });
  await server.store([report('Premium', { ...SUBJECT, reportId: 'RR-4' })], {
    subscription: 'Premium',
  });

  expect(await replies(reader)).toEqual(before);
  const [related, referenced] = await replies(await server.caller('CNTNT', 'Birch'));
  for (const reply of [related, referenced]) {
    expect(JSON.stringify(reply)).toContain('Private');
    expect(JSON.stringify(reply)).not.toContain('Premium');
  }
  for (const withheld of [await idOf(server, 'Private'), 'RR-4', 'nothing']) {
    for (const query of [RELATED, REFERENCED]) {
      expect(await refusalOf(reader, query, { id: withheld })).toBe('OUTSIDE_SUBSCRIPTION');
    }
  }
});
