import { resolveDossiers } from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import { Reading, readWith } from '../../../testing/readFiles';
import { stixReader } from './stixReader';

const EARLY = '2099-01-01T00:00:00.000Z';
const LATE = '2099-02-01T00:00:00.000Z';
const HASH = 'ab'.repeat(32);
const marked = (uuid: string) => ({ object_marking_refs: [`marking-definition--${uuid}`] });
const AMBER_1 = marked('f88d31f6-486f-44da-b317-01333bde0b82');
const GREEN_2 = marked('bab4a63c-aed9-4cf5-a766-dfca5abac2bb');
const RED_2 = marked('e828b379-4e03-4974-9ac4-e53a884c97c1');

const object = (id: string, more: object = {}) => ({
  type: id.split('--')[0],
  id,
  created: EARLY,
  modified: EARLY,
  ...more,
});
const indicator = (n: number, more: object = {}) =>
  object(`indicator--${n}`, { pattern: `[domain-name:value = 'd${n}.example']`, ...more });
const link = (source_ref: string, relationship_type: string, target_ref: string, more = {}) =>
  object(`relationship--${source_ref}${target_ref}`, {
    source_ref,
    relationship_type,
    target_ref,
    ...more,
  });
const report = (object_refs: string[], more = {}) =>
  object('report--1', { name: 'Harbour', published: LATE, object_refs, ...more });
const moth = object('intrusion-set--1', { name: 'Grey Moth' });
const technique = (id: string, more = {}) =>
  object(`attack-pattern--${id.slice(1)}`, {
    name: 'Knocking',
    external_references: [{ source_name: 'mitre-attack', external_id: id }],
    ...more,
  });
const read = (...objects: unknown[]) =>
  readWith(stixReader, { type: 'bundle', id: 'bundle--1', objects });
const values = (intel: Reading) => intel.reports.map(({ iocs }) => iocs.map(({ value }) => value));

it.each([
  ['an array', [indicator(1)]],
  ['a TAXII envelope', { more: false, objects: [indicator(1)] }],
  ['an array of bundles', [{ type: 'bundle', id: 'bundle--1', objects: [indicator(1)] }]],
  ['one object', indicator(1)],
])('reads %s', async (_, content) => {
  expect(values(await readWith(stixReader, content))).toEqual([['d1.example']]);
});

describe('patterns', () => {
  it.each([
    [`[file:hashes.'SHA-256' = '${HASH.toUpperCase()}']`, [`sha256 ${HASH}`]],
    [`[file:hashes.sha256='${HASH}']`, [`sha256 ${HASH}`]],
    [
      `([file:name = 'a AND b.exe' OR file:name = 'it\\'s.exe'])`,
      ['filename a AND b.exe', "filename it's.exe"],
    ],
    ["[windows-registry-key:key = 'HKCU\\\\Run']", ['regkey HKCU\\Run']],
    ["[url:value = 'hxxp://a[.]example/x']", ['url http://a.example/x']],
    ["[ipv4-addr:value IN ('192.0.2.1', '192.0.2.2')]", ['ipv4 192.0.2.1', 'ipv4 192.0.2.2']],
    ["[ipv4-addr:value ISSUBSET '192.0.2.0/24']", ['cidr 192.0.2.0/24']],
    [
      `[app:id='example.app' OR app:cert.sha256='${HASH}']`,
      ['app-id example.app', `certificate ${HASH}`],
    ],
    ["[directory:path = '%TEMP%' AND file:name = 'a.bat']", ['filename a.bat']],
    [
      "[network-traffic:dst_ref.value = '192.0.2.1' AND network-traffic:dst_port = 81]",
      ['ipv4 192.0.2.1'],
    ],
    ["[domain-name:value != 'a.example' AND domain-name:value NOT IN ('b.example')]", []],
    ["[url:value LIKE '%/gate%' OR file:name MATCHES '^a']", []],
  ])('%s', async (pattern, expected) => {
    const { reports, problems } = await read(indicator(1, { pattern }));
    expect(reports[0]!.iocs.map(({ type, value }) => `${type} ${value}`)).toEqual(expected);
    expect(problems).toEqual([]);
  });

  it('shows in the body what no indicator can express', async () => {
    const { reports } = await read(
      indicator(1, { pattern: '[network-traffic:dst_port = 81]' }),
      indicator(2, { pattern: 'rule a { strings: $a = "```" }', pattern_type: 'yara' }),
    );
    expect(reports[0]!.markdown).toContain('```\n[network-traffic:dst_port = 81]\n```');
    expect(reports[0]!.markdown).toContain('````\nrule a');
  });
});

it('rejects bad objects with their places and reads the rest', async () => {
  const intel = await read(
    indicator(1),
    indicator(2, { pattern: "[domain-name:value = 'bad..example']" }),
    indicator(3, { pattern: 'nonsense' }),
    null,
    object('threat-actor--1'),
  );
  expect(values(intel)).toEqual([['d1.example']]);
  expect(intel.problems.map((text) => text.replace(/^line \d+, /, ''))).toEqual([
    'objects[1]: not a valid domain: bad..example',
    'objects[2]: not a STIX pattern: nonsense',
    'objects[3]: the STIX object has no type',
    'objects[4]: the threat-actor has no name',
  ]);
});

it('gives nothing from a bundle that is cut short', async () => {
  const intel = new Reading();
  const text = JSON.stringify({ type: 'bundle', objects: [indicator(1), indicator(2)] }).slice(
    0,
    -20,
  );
  await expect(readWith(stixReader, text, intel)).rejects.toThrow('not valid JSON');
  expect(intel.records).toEqual([]);
});

it('makes a report of what it holds, and another of the indicators left over', async () => {
  const intel = await read(
    report(
      ['indicator--1', 'campaign--1', 'attack-pattern--1999', 'vulnerability--1', 'malware--404'],
      GREEN_2,
    ),
    indicator(1, { ...AMBER_1, confidence: 85 }),
    indicator(2, { indicator_types: ['benign'] }),
    object('campaign--1', { name: 'Low <tide>' }),
    object('vulnerability--1', { name: 'CVE-2099-0001' }),
    object('identity--1', {
      name: 'Banks',
      sectors: ['financial-services'],
      x_cta_country: ['PE'],
    }),
    object('malware--1', { name: 'Lamp' }),
    technique('T1999', { x_mitre_version: '1.0' }),
    moth,
    link('campaign--1', 'attributed-to', moth.id),
    link('campaign--1', 'targets', 'identity--1'),
    link('indicator--2', 'indicates', 'malware--1'),
  );
  expect(intel.reports).toMatchObject([
    {
      title: 'Harbour',
      publishedAt: LATE,
      tlp: 'AMBER',
      actorNames: ['Grey Moth'],
      techniqueIds: ['T1999'],
      cveIds: ['CVE-2099-0001'],
      sectors: ['Financial services'],
      regions: ['Peru'],
      iocs: [{ value: 'd1.example', confidence: 'High' }],
    },
    { title: 'Lamp indicators', tlp: undefined, iocs: [{ value: 'd2.example', isBenign: true }] },
  ]);
  expect(intel.reports[0]!.markdown).toContain('**Low \\<tide\\>**');
  expect(intel.of('technique')).toEqual([]);
});

it('reads granular markings and markings that the bundle defines', async () => {
  const { reports } = await read(
    indicator(1, {
      granular_markings: [{ marking_ref: 'marking-definition--1', selectors: ['name'] }],
    }),
    object('marking-definition--1', { name: 'TLP:AMBER+STRICT' }),
  );
  expect(reports).toMatchObject([{ title: 'harbour indicators', tlp: 'AMBER+STRICT' }]);
});

it('follows the newest version of an object, wherever it stands', async () => {
  const objects = [indicator(1), indicator(2), indicator(1, { modified: LATE, revoked: true })];
  const [before, ...afters] = [
    await read(...objects.slice(0, 2)),
    await read(...objects),
    await read(...objects.toReversed()),
  ];
  for (const after of afters) {
    expect(values(after)).toEqual([['d2.example']]);
    expect(after.reports[0]).toMatchObject({ key: before.reports[0]!.key, version: LATE });
  }
});

it('empties a revoked report', async () => {
  const { reports } = await read(report(['indicator--1'], { revoked: true }), indicator(1));
  expect(reports).toMatchObject([{ summary: 'Its publisher has revoked this report.', iocs: [] }]);
});

it('keeps apart different things that share an id', async () => {
  const one = await read(report([]), indicator(1));
  const other = await read(report([], { created: LATE }), indicator(2));
  expect(new Set([...one.reports, ...other.reports].map(({ key }) => key)).size).toBe(4);
});

it('keeps what each bundle says of one actor', async () => {
  const bundles = ['T1998', 'T1999'].map((id) =>
    read(moth, technique(id), link(moth.id, 'uses', technique(id).id)),
  );
  const actors = (await Promise.all(bundles)).flatMap((intel) =>
    intel.of('actor').map(({ actor }) => actor),
  );
  expect(actors[0]!.key).not.toBe(actors[1]!.key);
  expect(resolveDossiers(actors).map(({ techniques }) => techniques?.toSorted())).toEqual([
    ['T1998', 'T1999'],
  ]);
});

it('marks a RED actor or sighting, and keeps other RED material out of dossiers', async () => {
  const intel = await read(
    moth,
    object('threat-actor--1', { name: 'Hidden', ...RED_2 }),
    object('malware--1', { name: 'Lamp', ...RED_2 }),
    object('tool--1', { name: 'Wick' }),
    link(moth.id, 'uses', 'malware--1'),
    link(moth.id, 'uses', 'tool--1', RED_2),
    object('sighting--1', { sighting_of_ref: moth.id, ...RED_2 }),
  );
  expect(intel.records).toMatchObject([
    { actor: { name: 'Grey Moth', tools: [], tlp: undefined } },
    { actor: { name: 'Hidden', tlp: 'RED' } },
    { sighting: { tlp: 'RED' } },
  ]);
});

it('reads ATT&CK without its citations and links', async () => {
  const description =
    '[Grey Moth](https://attack.mitre.org/groups/G9001) spies.(Citation: A (2099))';
  const intel = await read(
    technique('T0899', {
      x_mitre_version: '1',
      kill_chain_phases: [{ kill_chain_name: 'mitre-ics-attack', phase_name: 'impact' }],
    }),
    {
      ...moth,
      description,
      x_mitre_version: '1',
      external_references: [{ source_name: 'mitre-attack', external_id: 'G9001' }],
    },
  );
  expect(intel.records).toMatchObject([
    { technique: { id: 'T0899', domain: 'ics-attack', tactics: ['impact'], isRetired: false } },
    { actor: { key: 'ics-attack:G9001', summary: 'Grey Moth spies.', externalIds: ['G9001'] } },
  ]);
});

it('reads a sighting', async () => {
  const intel = await read(
    object('sighting--1', {
      sighting_of_ref: 'indicator--1',
      where_sighted_refs: ['identity--1', 'location--1'],
      last_seen: LATE,
    }),
    object('identity--1', { name: 'Example Mills', sectors: ['manufacturing'] }),
    object('location--1', { country: 'pe' }),
    indicator(1),
    moth,
    link('indicator--1', 'indicates', moth.id),
  );
  expect(intel.of('sighting').map(({ sighting }) => sighting)).toMatchObject([
    {
      organisation: 'Example Mills',
      sector: 'Manufacturing',
      country: 'Peru',
      firstSeen: LATE,
      actorName: 'Grey Moth',
      evidence: ['Domain'],
    },
  ]);
});
