import { expect, it } from 'vitest';
import { readContent } from '../../../testing/readFiles';

const sightingsIn = async (text: string) =>
  (await readContent('a.csv', text)).of('sighting').map(({ sighting }) => sighting);

it.each([
  'Sighting ID,Org ID,Sector,Country,Region,First Seen,Last Seen,Actor,Actor class,Type,Infection Conf,Org Conf\nS-1,Acme,Energy,Germany,Europe,2099-03-14,2099-03-20,Paper Heron,State,"C2 traffic, Beacon",High,Low',
  'sighting_id;organization;industry;org_country;first_seen_at;lastSeen;threat actor;actorType;evidence;infection_confidence;ORG CONFIDENCE\nS-1;Acme;Energy;DE;14.03.2099;20 Mar 2099;Paper Heron;State;C2 traffic|Beacon;85;low',
])('reads columns in any usual spelling (%#)', async (text) => {
  expect(await sightingsIn(text)).toEqual([
    {
      key: 'csv:S-1',
      sightingId: 'S-1',
      organisation: 'Acme',
      sector: 'Energy',
      country: 'Germany',
      region: 'Europe',
      firstSeen: '2099-03-14T00:00:00.000Z',
      lastSeen: '2099-03-20T00:00:00.000Z',
      actorName: 'Paper Heron',
      actorType: 'State',
      evidence: ['C2 traffic', 'Beacon'],
      infectionConfidence: 'High',
      orgConfidence: 'Low',
    },
  ]);
});

it('knows a sighting without an id again when it has lasted longer, and hides the name', async () => {
  const [first, longer, other] = await sightingsIn(
    'org,actor,first seen,last seen\nAcme,Fox,2099-01-01,\nAcme,Fox,2099-01-01,2099-02-01\nBolt,Fox,2099-01-01,',
  );
  expect(first!.key).toMatch(/^csv:[\da-f]{32}$/);
  expect([longer!.key === first!.key, other!.key === first!.key]).toEqual([true, false]);
});

it('lets a later row settle the order of day and month', async () => {
  const [sighting] = await sightingsIn('sighting id,first seen\n1,01/02/2099\n2,25/02/2099');
  expect(sighting!.firstSeen).toBe('2099-02-01T00:00:00.000Z');
});

it('rejects each bad row by its cause, and keeps the rest', async () => {
  const rows = [
    '1,01/02/2099,,,',
    '2,,,,',
    '3,2099-02-02,2099-01-01,,',
    '4,2099-01-01,,Atlantis,',
    '5,2099-01-01,,,sure',
    '6,2099-01-01T10:00,2099-01-01,N/A,-',
  ];
  const { records, problems } = await readContent(
    'a.csv',
    `sighting id,first seen,last seen,country,confidence\n${rows.join('\n')}`,
  );
  expect(problems).toEqual(
    [
      /^line 2: the date "01\/02\/2099"/,
      /^line 3: .*neither/,
      /^line 4: .*before/,
      /^line 5: "Atlantis"/,
      /^line 6: .*"sure"/,
    ].map((text) => expect.stringMatching(text)),
  );
  expect(records).toMatchObject([{ place: 'line 7' }]);
});

it('leaves an indicator list with countries and dates to its own reader', async () => {
  const { formats } = await readContent(
    'a.csv',
    'ip,org,country,first_seen,last_seen\n192.0.2.1,Acme,DE,2099-01-01,2099-01-02',
  );
  expect(formats).toEqual({ 'a.csv': 'IOC list' });
});
