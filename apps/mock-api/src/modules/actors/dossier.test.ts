import type { Technique } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { ImportRecord } from '../../import/records';
import { actor, cve, report, sighting } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';

const WHOLE = `{
  userDossier(id: "grey-moth") { tlpStatus priority priorityBasis { reports recentReports recentSightings } }
  dossierActivity(id: "grey-moth") {
    reports { totalCount content { title } } myReports { totalCount content { title } }
    sightingCount months { month reports sightings }
  }
  dossierTtps(id: "grey-moth") { name value total domain tactics isInDossier }
  dossierCves(id: "grey-moth") { totalCount content { cveId reportCount record { cvssScore } } }
  dossierIocs(id: "grey-moth") { totalCount content { signature title } }
  dossierOfTheMonth { tag totalReports }
}`;
const EXPORTS = '/api/export/actors/grey-moth';

function technique(id: string, name: string, tactic: string): ImportRecord {
  const domain = id.startsWith('T0') ? 'ics-attack' : 'enterprise-attack';
  const known: Technique = { id, name, domain, tactics: [tactic], isRetired: false };
  return { kind: 'technique', place: 'a test', version: '', technique: known };
}

const onMoth: typeof report = (title, details) =>
  report(title, { actorNames: ['Grey Moth'], ...details });

let server: TestServer;
let mills: Caller;
let docks: Caller;
const textAt = async (caller: Caller, path: string) =>
  (await caller.fetch(`${EXPORTS}/${path}`)).text();
const everything = async (caller: Caller) => [
  await caller.ask(WHOLE),
  await textAt(caller, 'iocs.csv'),
  await textAt(caller, 'layer.json'),
];

beforeAll(async () => {
  server = await TestServer.start();
  await server.store([
    technique('T1901', 'Lamp Lures', 'initial-access'),
    technique('T1901.001', 'Porch Lamps', 'initial-access'),
    technique('T0899', 'Valve Turning', 'impact'),
    actor('Grey Moth', { techniques: ['T1901.001', 'T0899'], tlp: 'GREEN' }),
    actor('Quiet Wren'),
    cve('CVE-2099-0001', { score: 9.8 }),
    onMoth('Spring', {
      publishedAt: '2024-03-31T23:30:00.000Z',
      cveIds: ['CVE-2099-0001', 'CVE-2099-0002'],
      iocs: ['a.example', 'b.example', 'c.example'],
    }),
    onMoth('Summer', {
      cveIds: ['CVE-2099-0001'],
      techniqueIds: ['T1901.001', 'T1999'],
      iocs: ['192.0.2.1', 'a.example'],
    }),
    sighting('s1', { actorName: 'Grey Moth' }),
    sighting('s2', { actorName: 'Grey Moth', firstSeen: '2026-05-31T23:59:00.000Z' }),
  ]);
  await server.addOrganisation('Mills');
  await server.addOrganisation('Docks');
  [mills, docks] = [await server.caller('CNTNT', 'Mills'), await server.caller('CNTNT', 'Docks')];
});
afterAll(() => server.stop());

describe('a dossier', () => {
  it('joins reports, sightings, techniques and CVEs', async () => {
    expect((await docks.ask(WHOLE)).data).toMatchObject({
      userDossier: {
        tlpStatus: 'GREEN',
        priority: 'Medium',
        priorityBasis: { reports: 2, recentReports: 1, recentSightings: 2 },
      },
      dossierActivity: {
        reports: { totalCount: 2, content: [{ title: 'Summer' }, { title: 'Spring' }] },
        sightingCount: 2,
        months: [
          { month: '2024-03', reports: 1, sightings: 0 },
          { month: '2026-05', reports: 0, sightings: 1 },
          { month: '2026-06', reports: 1, sightings: 1 },
        ],
      },
      dossierTtps: [
        { value: 'T0899 Valve Turning', total: 0, domain: 'ics-attack', isInDossier: true },
        { name: 'Porch Lamps', total: 1, tactics: ['initial-access'], isInDossier: true },
        { name: null, value: 'T1999', total: 1, tactics: [], isInDossier: false },
      ],
      dossierCves: {
        totalCount: 2,
        content: [
          { cveId: 'CVE-2099-0001', reportCount: 2, record: { cvssScore: 9.8 } },
          { cveId: 'CVE-2099-0002', reportCount: 1, record: null },
        ],
      },
    });
  });

  it('invents nothing for an actor of whom little is known', async () => {
    const { data } = await docks.ask(`{
      userDossier(id: "quiet-wren") { origin summary tools { name } tlpStatus }
      dossierActivity(id: "quiet-wren") { months { month } }
      dossierCves(id: "quiet-wren") { totalCount }
    }`);
    expect(data).toEqual({
      userDossier: { origin: null, summary: null, tools: [], tlpStatus: 'CLEAR' },
      dossierActivity: { months: [] },
      dossierCves: { totalCount: 0 },
    });
  });

  it.each([
    [1, 3, ['192.0.2.1', 'a.example', 'a.example']],
    [2, 2, ['a.example', 'b.example']],
    [2, 3, ['b.example', 'c.example']],
    [3, 3, []],
  ])('gives page %i of its IOCs, %i to a page, across reports', async (page, size, values) => {
    expect(
      await docks.get(
        `{ dossierIocs(id: "grey-moth", page: ${page}, size: ${size}) { totalCount content { signature } } }`,
      ),
    ).toEqual({ totalCount: 5, content: values.map((signature) => ({ signature })) });
  });

  it('exports every IOC of a long list once, with its marking', async () => {
    const iocs = Array.from({ length: 4100 }, (_, index) => `host${index}.example`);
    await server.store([
      actor('Busy Ant'),
      report('List', { actorNames: ['Busy Ant'], publishedAt: '2020-01-01T00:00:00.000Z', iocs }),
    ]);
    const csv = await (await docks.fetch('/api/export/actors/busy-ant/iocs.csv')).text();
    const rows = csv.trim().split('\r\n').slice(1);
    expect(rows.map((row) => row.split(',')[0])).toEqual(iocs);
    expect(rows[0]).toMatch(/,List,,2020-01-01,TLP:CLEAR$/);
  });

  it('downloads each domain as a Navigator layer', async () => {
    expect(JSON.parse(await textAt(docks, 'layer.json'))).toMatchObject({
      name: 'Grey Moth',
      domain: 'enterprise-attack',
      versions: { layer: '4.5' },
      description: expect.stringContaining('TLP:GREEN'),
      techniques: [
        { techniqueID: 'T1901.001', score: 2 },
        { techniqueID: 'T1999', score: 1 },
        { techniqueID: 'T1901', showSubtechniques: true },
      ],
    });
    expect(JSON.parse(await textAt(docks, 'layer.json?domain=ics-attack'))).toMatchObject({
      domain: 'ics-attack',
      techniques: [{ techniqueID: 'T0899' }],
    });
    expect(await textAt(docks, 'layer.json?domain=moon')).toContain('The domain is one of');
  });

  it('says how many reports are charted by the day they were added', async () => {
    await server.store([
      actor('Late Owl'),
      report('Undated', { actorNames: ['Late Owl'], publishedAt: undefined }),
      report('Dated', { actorNames: ['Late Owl'], publishedAt: '2020-01-01T00:00:00.000Z' }),
    ]);
    expect(
      await docks.get('{ dossierActivity(id: "late-owl") { undatedCount months { month } } }'),
    ).toEqual({
      undatedCount: 1,
      months: [{ month: '2020-01' }, { month: '2026-06' }],
    });
  });

  it('names an unknown actor and a bad page in its refusal', async () => {
    await expect(docks.get('{ dossierTtps(id: "nobody") { id } }')).rejects.toThrow(
      /nobody.*NOT_FOUND/,
    );
    await expect(
      docks.get('{ dossierIocs(id: "grey-moth", page: 0) { totalCount } }'),
    ).rejects.toThrow('Pages are numbered from 1.');
  });
});

describe('rights', () => {
  it('answers the same with and without material that the reader may not read', async () => {
    const before = await everything(docks);
    const secret = (title: string, tlp: 'RED' | 'AMBER') =>
      onMoth(title, {
        tlp,
        cveIds: ['CVE-2099-0003'],
        techniqueIds: ['T1901'],
        iocs: ['secret.example'],
      });
    await server.store([secret('Premium', 'AMBER')], { subscription: 'Premium' });
    await server.store(
      [secret('For the mills', 'RED'), sighting('s3', { actorName: 'Grey Moth' })],
      { organisation: 'Mills' },
    );

    expect(await everything(docks)).toEqual(before);
    expect((await mills.ask(WHOLE)).data).toMatchObject({
      userDossier: { tlpStatus: 'RED', priorityBasis: { reports: 2, recentSightings: 2 } },
      dossierActivity: { myReports: { totalCount: 1 }, sightingCount: 3 },
      dossierCves: { totalCount: 3 },
      dossierIocs: { totalCount: 6 },
    });
  });

  it('withholds each part whose switch is off', async () => {
    await server.addOrganisation('Clinic');
    const clinic = await server.caller('CNTNT', 'Clinic');
    const switchOff = (switches: object) =>
      server.installation.db
        .updateTable('organisations')
        .set(switches)
        .where('name', '=', 'Clinic')
        .execute();

    await switchOff({ has_sightings: 0, has_cves: 0 });
    expect(
      await clinic.get(
        '{ dossierActivity(id: "grey-moth") { sightingCount months { sightings } } }',
      ),
    ).toEqual({
      sightingCount: null,
      months: [{ sightings: 0 }, { sightings: 0 }],
    });
    await expect(clinic.get('{ dossierCves(id: "grey-moth") { totalCount } }')).rejects.toThrow(
      'OUTSIDE_SUBSCRIPTION',
    );

    await switchOff({ has_dossiers: 0, has_cves: 1 });
    for (const part of ['dossierActivity', 'dossierTtps', 'dossierCves', 'dossierIocs']) {
      await expect(clinic.get(`{ ${part}(id: "grey-moth") { __typename } }`)).rejects.toThrow(
        'OUTSIDE_SUBSCRIPTION',
      );
    }
    await expect(clinic.get('{ dossierOfTheMonth { tag } }')).rejects.toThrow(
      'OUTSIDE_SUBSCRIPTION',
    );
    for (const file of ['iocs.csv', 'layer.json']) {
      expect((await clinic.fetch(`${EXPORTS}/${file}`)).status).toBe(403);
    }
  });
});

describe('a marked STIX actor', () => {
  const marked = (uuid: string) => ({ object_marking_refs: [`marking-definition--${uuid}`] });
  const AMBER = marked('55d920b0-5e8b-4f79-9ee9-91f868d9b421');
  const object = (id: string, more: object) => ({
    type: id.split('--')[0],
    id,
    created: '2026-01-01T00:00:00Z',
    ...more,
  });

  it('is rejected when RED or AMBER+STRICT, and else takes the marking of what it draws on', async () => {
    const objects = [
      object('threat-actor--1', {
        name: 'Red Kite',
        ...marked('e828b379-4e03-4974-9ac4-e53a884c97c1'),
      }),
      object('threat-actor--2', {
        name: 'Strict Kite',
        ...marked('939a9414-2ddd-4d32-a0cd-375ea402b003'),
      }),
      object('threat-actor--3', { name: 'Amber Kite', ...AMBER }),
      object('threat-actor--4', { name: 'Linked Kite' }),
      object('tool--1', { name: 'Talon' }),
      object('relationship--1', {
        source_ref: 'threat-actor--4',
        relationship_type: 'uses',
        target_ref: 'tool--1',
        ...AMBER,
      }),
    ];
    const { rejected } = await server.importFiles({
      'kites.json': { type: 'bundle', id: 'bundle--1', objects },
    });
    expect(rejected.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('TLP:RED'),
      expect.stringContaining('TLP:AMBER+STRICT'),
    ]);
    expect(await docks.get('{ baseDossierCount(query: "kite") }')).toBe(2);
    for (const id of ['amber-kite', 'linked-kite']) {
      expect(await docks.get(`{ userDossier(id: "${id}") { tlpStatus } }`)).toEqual({
        tlpStatus: 'AMBER',
      });
    }
  });
});
