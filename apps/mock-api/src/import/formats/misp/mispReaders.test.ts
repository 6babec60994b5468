import { resolveDossiers } from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import { Reading, readWith } from '../../../testing/readFiles';
import { mispEventReader } from './eventReader';
import { galaxyReader } from './galaxyReader';
import { warninglistReader } from './warninglistReader';

const MD5 = 'ab'.repeat(16);
const attribute = (type: string, value: string, more = {}) => ({ type, value, ...more });
const event = (more: object = {}) => ({
  Attribute: [attribute('domain', 'a.example')],
  uuid: 'A1',
  info: 'Harbour',
  date: '2099-01-02',
  timestamp: '4070995200',
  threat_level_id: '2',
  ...more,
});
const read = (more: object) => readWith(mispEventReader, { Event: event(more) });
const tags = (...names: string[]) => names.map((name) => ({ name }));

describe('events', () => {
  const [one, two] = [event(), { Tag: tags('tlp:red'), ...event({ uuid: 'b2' }) }];

  it.each([
    ['a response', { response: [{ Event: one }, { Event: two }] }],
    ['an array of wrapped events', [{ Event: one }, { Event: two }]],
    ['an array of bare events', [one, two]],
    [
      'one event on each line',
      `${JSON.stringify({ Event: one })}\n${JSON.stringify({ Event: two })}\n`,
    ],
  ])('reads %s', async (_, content) => {
    expect((await readWith(mispEventReader, content)).reports).toMatchObject([
      { key: 'misp:a1', tlp: undefined, iocs: [{ value: 'a.example' }] },
      { key: 'misp:b2', tlp: 'RED', iocs: [{ value: 'a.example' }] },
    ]);
  });

  it('reads the header, tags and galaxies of a bare event', async () => {
    const content = event({
      Orgc: { name: 'Example CERT' },
      Tag: tags(
        'TLP:WHITE',
        'phishing',
        'misp-galaxy:sector="Energy"',
        'misp-galaxy:target-information="peru"',
      ),
      Galaxy: [{ type: 'mitre-intrusion-set', GalaxyCluster: [{ value: 'Grey Moth - G9001' }] }],
      Attribute: [
        attribute('md5', MD5, {
          Tag: tags('tlp:amber', 'own', 'misp-galaxy:mitre-attack-pattern="Knocking - T1999.001"'),
        }),
      ],
    });
    expect((await readWith(mispEventReader, content)).reports).toMatchObject([
      {
        title: 'Harbour',
        version: '2099-01-02T00:00:00.000Z',
        summary: 'Indicators of compromise from Example CERT: file hashes.',
        priority: 'Medium',
        tlp: 'AMBER',
        tags: ['phishing'],
        sectors: ['Energy'],
        regions: ['Peru'],
        actorNames: ['Grey Moth'],
        techniqueIds: ['T1999.001'],
      },
    ]);
  });

  it('takes indicators from attributes, composites and objects, whatever their to_ids', async () => {
    const { reports, problems } = await read({
      Attribute: [
        attribute('domain|ip', ' A[.]example|192.0.2.1 ', { to_ids: true }),
        attribute('filename|md5', `a|b.exe|${MD5}`, { to_ids: '0' }),
        attribute('ip-dst|port', '192.0.2.2|443'),
        attribute('regkey|value', 'HKCU\\Run|a|b'),
        attribute('url', 'b.example/x'),
        attribute('uri', '/gate.php'),
        attribute('domain', 'gone.example', { deleted: true }),
      ],
      Object: [
        { name: 'domain-ip', Attribute: [attribute('hostname', 'c.example')] },
        { name: 'domain-ip', deleted: '1', Attribute: [attribute('hostname', 'gone.example')] },
        { name: 'victim', Attribute: [attribute('ip-src', '192.0.2.99')] },
      ],
    });
    expect(
      reports[0]!.iocs.map(({ type, value, confidence }) => `${type} ${value} ${confidence}`),
    ).toEqual([
      'domain a.example High',
      'ipv4 192.0.2.1 High',
      'filename a|b.exe Medium',
      `md5 ${MD5} Medium`,
      'ipv4 192.0.2.2 Medium',
      'regkey HKCU\\Run Medium',
      'url http://b.example/x Medium',
      'other /gate.php Medium',
      'domain c.example Medium',
    ]);
    expect(problems).toEqual([]);
  });

  it.each(['TLP: Amber + Strict', 'tlp:amber+strict (board only)', '\u001b[32mtlp:amber+strict\0'])(
    'keeps the marking %j',
    async (name) => {
      expect((await read({ Tag: tags(name) })).reports[0]!.tlp).toBe('AMBER+STRICT');
    },
  );

  it('puts context into the body', async () => {
    const { reports, problems } = await read({
      EventReport: [
        { content: '# Finding\n\nIt **spreads**.' },
        { content: 'Withdrawn', deleted: true },
      ],
      Attribute: [
        attribute('comment', 'Seen <b>twice</b>'),
        attribute('link', 'https://blog.example/post'),
        attribute('vulnerability', 'cve-2099-0001'),
        attribute('target-email', 'victim@a.example', { to_ids: true }),
      ],
    });
    const { markdown, ...report } = reports[0]!;
    expect(report).toMatchObject({ summary: 'It spreads.', cveIds: ['CVE-2099-0001'], iocs: [] });
    expect(markdown).toContain('Seen \\<b\\>twice');
    expect(markdown).toContain('- <https://blog.example/post>');
    expect(markdown).not.toContain('Withdrawn');
    expect(problems).toEqual([]);
  });

  it('rejects a bad attribute with its place, and an event without a title', async () => {
    const { reports, problems } = await read({
      Attribute: ['a.example', 'bad..example', 'b.example'].map((value) =>
        attribute('domain', value),
      ),
    });
    expect(reports[0]!.iocs).toHaveLength(2);
    expect(problems).toEqual(['line 8, Event.Attribute[1]: not a valid domain: bad..example']);
    expect(await read({ info: '' })).toMatchObject({
      reports: [],
      problems: [expect.stringContaining('no title')],
    });
  });

  it('gives no part of an event that is broken near its end', async () => {
    const intel = new Reading();
    const text = JSON.stringify({ Event: event({ Tag: tags('tlp:red') }) }).replace(']}}', ',]}}');
    await expect(readWith(mispEventReader, text, intel)).rejects.toThrow('not valid JSON');
    expect(intel.records).toEqual([]);
  });

  it('keeps every indicator of an event too long for memory, in order', async () => {
    const names = Array.from({ length: 10_001 }, (_, n) => `d${n}.example`);
    const { reports } = await read({ Attribute: names.map((name) => attribute('domain', name)) });
    expect(reports[0]!.iocs.map(({ value }) => value)).toEqual(names);
  });

  it("counts only sightings that mean seen, with their event's TLP", async () => {
    const Sighting = ['0', '1', '2'].map((type) => ({
      type,
      uuid: type,
      date_sighting: '4070995200',
    }));
    const Attribute = [attribute('domain', 'a.example', { Sighting })];
    expect((await read({ Attribute })).of('sighting')).toMatchObject([
      { sighting: { key: 'misp:0', evidence: ['Domain'] } },
    ]);
    expect((await read({ Attribute, Tag: tags('tlp:red') })).of('sighting')).toMatchObject([
      { sighting: { tlp: 'RED' } },
    ]);
  });
});

describe('galaxies', () => {
  const galaxy = (type: string, values: object[], version = 9) =>
    readWith(galaxyReader, { values, type, uuid: 'g', version });

  it('reads actors', async () => {
    const meta = {
      country: 'PE',
      'cfr-type-of-incident': ['Espionage', 'Sabotage'],
      'cfr-suspected-victims': ['Czech Republic', 'Middle East', 'Example Mills'],
    };
    const intel = await galaxy('threat-actor', [
      { value: 'Grey Moth', meta },
      { value: 'Dusk', meta: { country: '' } },
      {},
    ]);
    expect(intel.of('actor').map(({ actor }) => actor)).toMatchObject([
      {
        origin: 'Peru',
        actorType: 'Espionage',
        targetedCountries: ['Czechia'],
        targetedRegions: ['Middle East'],
        targetedOther: ['Example Mills'],
      },
      { origin: undefined, summary: undefined },
    ]);
    expect(intel.problems).toEqual([expect.stringContaining('values[2]: the cluster has no name')]);
  });

  it("joins Microsoft's former name for an actor to the present one", async () => {
    const intel = await galaxy('microsoft-activity-group', [
      { value: 'MOTHIUM' },
      { value: 'Grey Drizzle', meta: { synonyms: ['MOTHIUM'] } },
    ]);
    expect(resolveDossiers(intel.of('actor').map(({ actor }) => actor))).toMatchObject([
      { name: 'Grey Drizzle', aliases: ['MOTHIUM'] },
    ]);
  });

  it('reads any other as a glossary, with versions that sort as text', async () => {
    const [older] = (await galaxy('tool', [{ value: 'Lamp', meta: { synonyms: ['Wick'] } }])).of(
      'glossary',
    );
    const [newer] = (await galaxy('tool', [{ value: 'Lamp' }], 10)).of('glossary');
    expect(older!.entry).toMatchObject({
      key: newer!.entry.key,
      glossary: 'tool',
      name: 'Lamp',
      synonyms: ['Wick'],
    });
    expect(newer!.version > older!.version).toBe(true);
  });
});

describe('warninglists', () => {
  const list = (type: string, entries: unknown[]) =>
    readWith(warninglistReader, {
      list: entries,
      matching_attributes: ['ip-dst'],
      name: 'Ours',
      type,
      version: 1,
    });

  it('keeps the good entries and rejects the others', async () => {
    const intel = await list('cidr', ['192.0.2.0/24', '192.0.2.0/99']);
    expect(intel.records).toMatchObject([
      {
        list: {
          name: 'Ours',
          matching: 'cidr',
          attributeTypes: ['ip-dst'],
          entries: ['192.0.2.0/24'],
        },
      },
    ]);
    expect(intel.problems).toEqual(['line 4, list[1]: not a valid address or range: 192.0.2.0/99']);
    expect((await list('regex', ['/(/'])).problems).toHaveLength(1);
  });

  it('refuses an unknown way of matching', async () => {
    await expect(list('fuzzy', [])).rejects.toThrow('"fuzzy" is not one of');
  });
});
