import { SEARCH_FIELDS, withoutCountries } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { actor, cve, report, sighting } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';

let server, admin;
beforeAll(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  await server.store([
    actor('Paper Moth', {
      aliases: ['Velvet Anvil', 'PM-77'],
      origin: 'Iceland',
      actorType: 'Espionage',
    }),
    actor('Brass Heron', {
      summary: 'Often mistaken for Velvet Anvil, the Velvet Anvil of old.',
      priority: 'High',
    }),
    report('url', { markdown: 'It calls hxxp://a[.]example/x/y?z=1&w=2#f daily.' }),
    report('similar url', { markdown: 'It calls http://a.example/x/y/z=1&w=2#f daily.' }),
    report('ipv6', { iocs: ['2001:db8::1', 'xn--bcher-kva.example'] }),
    report('longer ipv6', { iocs: ['2001:db8::1:5'] }),
    report('sip', { markdown: 'Rings sip://desk.example at night.' }),
    report('cpp', {
      markdown: 'Written in C++.',
      techniqueIds: ['T1059.001'],
      cveIds: ['CVE-2099-44228'],
    }),
    report('c', { markdown: 'Written in C.', techniqueIds: ['T1059'] }),
    report('moth', {
      markdown: 'We attribute it to Paper Moth.',
      sectors: ['Energy'],
      tags: ['wiper'],
    }),
    report('accents', {
      markdown: 'Un café à São Paulo, 標的型攻撃メール',
      sectors: ['energy', 'Finance'],
    }),
    report('compounds', {
      markdown: 'Log4j/Log4Shell on www.b.example',
      sectors: ['Finance'],
      tags: ['wiper'],
    }),
    report('long', {
      markdown: `${'Filler words go here. '.repeat(40_000)}The quiet last sentence.`,
    }),
    report('late', { publishedAt: '2026-03-01T23:30:00.000Z' }),
    report('Kestrel loader', { markdown: 'A study.', publishedAt: '2025-01-01T00:00:00.000Z' }),
    report('in passing', { markdown: 'Among others, the kestrel.' }),
    report('at length', {
      markdown: 'Kestrel, kestrel, kestrel and kestrel.',
      publishedAt: '2026-06-10T00:00:00.000Z',
    }),
    sighting('S-1', {
      actorName: 'PM-77',
      country: 'Norway',
      sector: 'Energy',
      organisation: 'Fjord Power',
    }),
    sighting('S-2', {
      actorName: 'Unlisted Crew',
      country: 'Chile',
      firstSeen: '2026-01-05T00:00:00.000Z',
    }),
    cve('CVE-2099-44228', { score: 10 }),
    cve('CVE-2099-4422', { score: 7, description: 'Unlike CVE-2099-44228, it is local.' }),
    cve('CVE-2099-0001', { score: 0 }),
    cve('CVE-2099-0002'),
    cve('CVE-2099-0003', { isRejected: true, status: 'Rejected' }),
  ]);
});
afterAll(() => server.stop());

const reports = (term, more = '', fields = 'content { title }') =>
  admin.get(`query ($term: String) { reports(searchTerm: $term, ${more}) { ${fields} } }`, {
    term,
  });
const titles = async (...args) => (await reports(...args)).content.map(({ title }) => title);
const cveIds = async (term, more = '') =>
  (
    await admin.get(`query ($term: String) { cves(search: $term, ${more}) { cves { cveId } } }`, {
      term,
    })
  ).cves.map(({ cveId }) => cveId.slice(9));
const errorOf = async (query, variables) => (await admin.ask(query, variables)).errors[0];

describe('finding', () => {
  it.each([
    ['http://a.example/x/y?z=1&w=2#f', ['url']],
    ['ioc:2001:db8::1', ['ipv6']],
    ['ioc:2001:0DB8:0:0:0:0:0:0001', ['ipv6']],
    ['BÜCHER.example', ['ipv6']],
    ['sip://*', ['sip']],
    ['C++', ['cpp']],
    ['T1059.001', ['cpp']],
    ['technique:t1059', ['c', 'cpp']],
    ['CVE-2099-44228', ['cpp']],
    ['Velvet Anvil', ['moth']],
    ['Actor:velvet', ['moth']],
    ['actor:"PM 77"', ['moth']],
    ['origin:iceland', ['moth']],
    ['“quiet last sentence”', ['long']],
    ['sao paulo cafe', ['accents']],
    ['攻撃', ['accents']],
    ['log4shell', ['compounds']],
    ['b.example', ['compounds']],
    ['*4sh?ll', ['compounds']],
    ['(wiper OR cafe) AND NOT (moth OR (finance AND paulo))', ['compounds']],
    ['date:2026-03-01', ['late']],
    ['%%', []],
    ['"%"', []],
    ["' OR 1=1 --", []],
    ['NEAR(a b)', []],
  ])('%s', async (term, expected) => {
    expect((await titles(term)).sort()).toEqual(expected);
  });

  it.each([
    ['cvss_score:>7', ['44228']],
    ['cvss_score:[0 TO 7]', ['0001', '4422']],
    ['cvss_score:0', ['0001']],
    ['NOT cvss_score:*', ['0002']],
    ['cve_id:CVE-2099-000*', ['0001', '0002']],
    ['CVE-2099-0003', ['0003']],
    ['status:rejected', ['0003']],
    ['report:cpp', ['44228']],
  ])('CVEs by %s', async (term, expected) => {
    expect((await cveIds(term)).sort()).toEqual(expected);
  });

  it('finds sightings by any name of their actor, and never by the true organisation', async () => {
    const sightings = (term) =>
      admin.get(
        'query ($term: String) { sightings(searchTerm: $term) { content { sightingId actorTag actorType isActorExist orgId orgRegion } } }',
        { term },
      );
    expect((await sightings('velvet anvil')).content).toEqual([
      {
        sightingId: 'S-1',
        actorTag: 'paper-moth',
        actorType: 'Espionage',
        isActorExist: true,
        orgId: expect.stringMatching(/^[\da-f]{10}$/),
        orgRegion: 'Europe',
      },
    ]);
    expect((await sightings('actor:unlisted')).content).toMatchObject([
      { sightingId: 'S-2', isActorExist: false },
    ]);
    expect((await sightings('last_seen_from:2026-02-01')).content).toMatchObject([
      { sightingId: 'S-1' },
    ]);
    expect((await sightings('fjord')).content).toEqual([]);
  });

  it('can search, filter and count by every field of every scope', async () => {
    const values = { text: 'zz', number: '1', date: '2020', since: '2020', boolean: 'true' };
    const operations = {
      reports: ['reports', 'searchTerm', 'filter'],
      myReports: ['organisationReports', 'searchTerm', 'filter'],
      actors: ['dossiers', 'query', 'filters'],
      sightings: ['sightings', 'searchTerm', 'filter'],
      cves: ['cves', 'search', 'filter'],
    };
    for (const [scope, [name, term, filter]] of Object.entries(operations)) {
      for (const field of SEARCH_FIELDS[scope]) {
        const value = values[field.kind];
        const { errors } = await admin.ask(
          `{ ${name}(${term}: "${field.name}:${value} OR zz", ${filter}: [{ key: "${field.name}", value: "${value}" }], facets: [${field.isFacet ? `"${field.name}"` : ''}]) { totalCount } }`,
        );
        expect(errors, `${scope} ${field.name}`).toBeUndefined();
      }
    }
  });
});

describe('order', () => {
  it('is by relevance once a term is typed, unless a sort is chosen', async () => {
    expect(await titles('kestrel')).toEqual(['Kestrel loader', 'at length', 'in passing']);
    const byDate = JSON.stringify(
      JSON.stringify({ field: 'specifiedDocumentDate', direction: 'desc' }),
    );
    expect(await titles('kestrel', `sortJson: ${byDate}`)).toEqual([
      'at length',
      'in passing',
      'Kestrel loader',
    ]);
    expect((await titles('*'))[0]).toBe('at length');
  });

  it('puts the CVE or actor that is named before those that mention it', async () => {
    expect(await cveIds('CVE-2099-44228')).toEqual(['44228', '4422']);
    const names = async (term) =>
      (
        await admin.get(
          'query ($term: String) { dossiers(query: $term) { content { primaryName } } }',
          { term },
        )
      ).content.map(({ primaryName }) => primaryName);
    expect(await names('velvet anvil')).toEqual(['Paper Moth', 'Brass Heron']);
    expect(await names('*')).toEqual(['Brass Heron', 'Paper Moth']);
    expect(await names('priority:medium')).toEqual(['Paper Moth']);
  });

  it('puts unscored CVEs last in both directions', async () => {
    expect(await cveIds('*', 'sorted: { id: "cvss_score", asc: true }')).toEqual([
      '0001',
      '4422',
      '44228',
      '0002',
    ]);
    expect(await cveIds('*', 'sorted: { id: "cvss_score" }')).toEqual([
      '44228',
      '4422',
      '0001',
      '0002',
    ]);
  });
});

describe('narrowing', () => {
  it("counts a facet under the other keys' filters, with spellings together", async () => {
    const filter =
      'filter: [{ key: "sector", value: "ENERGY" }], facets: ["sector", "tag", "actor"]';
    const { totalCount, facets } = await reports(
      '*',
      filter,
      'totalCount facets { values { value label count } }',
    );
    expect(totalCount).toBe(2);
    expect(
      facets.map(({ values }) =>
        values.map(({ value, label, count }) => `${value}/${label} ${count}`),
      ),
    ).toEqual([
      ['Energy/Energy 2', 'Finance/Finance 2'],
      ['wiper/wiper 1'],
      ['paper-moth/Paper Moth 1'],
    ]);
  });

  it('includes both end days of a range', async () => {
    expect(await titles('*', 'startDateTime: "2026-03-01", endDateTime: "2026-03-01"')).toEqual([
      'late',
    ]);
    expect(await titles('*', 'dateValue: LAST_7_DAYS')).toEqual(['at length']);
  });

  it('suggests values by the start of any word', async () => {
    const suggest = (field, prefix) =>
      admin.get(
        `{ suggestValues(endpoints: [reports, sightings], field: "${field}", prefix: "${prefix}") { label count } }`,
      );
    expect(await suggest('sector', 'en')).toEqual([{ label: 'Energy', count: 3 }]);
    expect(await suggest('actor', 'paper m')).toEqual([{ label: 'Paper Moth', count: 2 }]);
  });
});

describe('highlights', () => {
  it('show the passage of a long report that matched', async () => {
    const { content } = await reports(
      '"last sentence"',
      '',
      'content { highlights { field text ranges { start end } } }',
    );
    const [{ field, text, ranges }] = content[0].highlights;
    expect([field, text.slice(ranges[0].start, ranges[0].end)]).toEqual(['body', 'last sentence']);
    expect(text.length).toBeLessThan(400);
  });
});

describe('federated search', () => {
  const counts = async (term) => {
    const sections = ['reports', 'myReports', 'actors', 'sightings', 'iocs', 'cves'];
    const result = await admin.get(
      `query ($term: String) { federatedSearch(searchTerm: $term) { ${sections.map((name) => `${name} { totalCount }`)} } }`,
      { term },
    );
    return sections.map((name) => result[name].totalCount);
  };

  it('applies a field to the sections that have it, and to no other', async () => {
    expect(await counts('sector:energy')).toEqual([2, 0, 0, 1, 0, 0]);
    expect(await counts('NOT cvss_score:>1')).toEqual([0, 0, 0, 0, 0, 2]);
    expect(await counts('ioc:2001:db8::1')).toEqual([1, 0, 0, 0, 1, 0]);
    expect(await counts('2001:db8::*')).toEqual([2, 0, 0, 0, 2, 0]);
  });

  it('limits the rows and not the count', async () => {
    const { reports: found } = await admin.get(
      '{ federatedSearch { reports { totalCount content { id } } } }',
    );
    expect([found.totalCount, found.content.length]).toEqual([15, 4]);
  });

  it('looks up the first 45 words of a list', async () => {
    const filler = (count) =>
      Array.from({ length: count }, (_, index) => `192.0.2.${index}`).join(' ');
    expect((await counts(`${filler(44)} 2001:db8::1 x`))[4]).toBe(1);
    expect((await counts(`${filler(45)} 2001:db8::1`))[4]).toBe(0);
    await expect(counts(filler(201))).rejects.toThrow('More than 200 IOCs are included.');
  });
});

describe('a search of one character', () => {
  const TOO_SHORT = 'The keyword must be at least 2 characters.';
  const LISTS = [
    'reports(searchTerm: $term) { totalCount }',
    'organisationReports(searchTerm: $term) { totalCount }',
    'reportWidgets(query: $term) { totalCount }',
    'dossiers(query: $term) { totalCount }',
    'baseDossierCount(query: $term)',
    'sightings(searchTerm: $term) { totalCount }',
    'cves(search: $term) { totalCount }',
  ];
  const COMBINED = [
    'federatedSearch(searchTerm: $term) { reports { totalCount } }',
    'federatedSearch(searchTerm: $term, searchEndpoints: [iocs]) { iocs { totalCount } }',
  ];
  const ask = (call, term) => admin.get(`query ($term: String!) { ${call} }`, { term });

  it.each([...LISTS, ...COMBINED])('is refused by %s, unless it is *', async (call) => {
    for (const term of ['c', ' c ', '😀']) await expect(ask(call, term)).rejects.toThrow(TOO_SHORT);
    for (const term of ['*', 'ab']) await expect(ask(call, term)).resolves.toBeDefined();
  });

  it('may be empty in a list alone', async () => {
    for (const call of LISTS) expect(await ask(call, '')).toEqual(await ask(call, '*'));
    for (const call of COMBINED) await expect(ask(call, '')).rejects.toThrow(TOO_SHORT);
  });

  it('is refused by a download', async () => {
    const reply = await admin.fetch('/api/export/cves.csv?search={"term":"c"}');
    expect([reply.status, (await reply.json()).message]).toEqual([400, TOO_SHORT]);
  });

  it('is counted for the map, where it is what a search has besides its countries', async () => {
    const term = withoutCountries('c AND org_country:Iceland');
    expect(term).toBe('c');
    await expect(ask('sightingsCountries(searchTerm: $term) { count }', term)).resolves.toEqual([]);
  });
});

describe('bad input', () => {
  it.each(['loader (v2', 'a AND', '"open'])(
    '%s gets the parse message and its place',
    async (term) => {
      const { message, extensions } = await errorOf(
        'query ($term: String) { federatedSearch(searchTerm: $term) { reports { totalCount } } }',
        { term },
      );
      expect(message).toContain('Your search term was invalid and could not be parsed.');
      expect(extensions).toMatchObject({
        code: 'INVALID_QUERY',
        problem: { span: { start: expect.any(Number) } },
      });
    },
  );

  it.each([
    ['searchTerm: "colour:red"', /no field "colour".*Valid fields: title, id, filename/],
    ['startDateTime: "01/02/2026"', /^Date format is incorrect/],
    ['startDateTime: "2026-02-02", endDateTime: "2026-02-01"', /start date is after/],
    ['filter: [{ key: "colour", value: "red" }]', /no filter "colour"/],
    ['filter: [{ key: "tag", value: " " }]', /search filter is invalid/],
    ['facets: ["body"]', /no facet "body"/],
    ['sortJson: "{"', /sort is not JSON/],
    [String.raw`sortJson: "{\"field\":\"constructor\"}"`, /no sort by "constructor"/],
    ['page: 0', /numbered from 1/],
    ['size: 5000', /0 to 1000 rows/],
  ])('%s is refused by name', async (args, cause) => {
    expect((await errorOf(`{ reports(${args}) { totalCount } }`)).message).toMatch(cause);
  });
});
