import { describe, expect, it } from 'vitest';
import { readContent } from '../../../testing/readFiles';

const vectorString = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
const HUB = 'cpe:2.3:a:acme:hub:*:*:*:*:*:*:*:*';
const OS = 'cpe:2.3:o:bolt:os:-:*:*:*:*:*:*:*';
const url = 'https://acme.example/fix';
const bounds = { versionStartExcluding: '1.0', versionEndIncluding: '2.0e' };

const nvd2 = (more: object = {}) => ({
  id: 'CVE-2099-0001',
  lastModified: '2099-01-02T10:15:00.000',
  vulnStatus: 'Analyzed',
  ...more,
});
const nvd1 = (value: string, more: object = {}) => ({
  cve: {
    CVE_data_meta: { ID: 'CVE-2099-0001' },
    description: { description_data: [{ lang: 'en', value }] },
  },
  impact: {},
  lastModifiedDate: '2099-01-02T10:15Z',
  ...more,
});
const read = async (json: unknown) => (await readContent('a', JSON.stringify(json))).of('cve');

describe('NVD', () => {
  const [a, b] = [nvd2(), nvd2({ id: 'CVE-2099-0002' })];

  it.each([
    [
      'a page whose count is wrong',
      JSON.stringify({ totalResults: 1, vulnerabilities: [{ cve: a }, { cve: b }] }, null, 2),
    ],
    [
      'records after a long list',
      JSON.stringify({ first: Array(50_000).fill(0), vulnerabilities: [{ cve: a }, { cve: b }] }),
    ],
    ['bare records', JSON.stringify([a, b])],
    ['wrapped records', JSON.stringify([{ cve: a }, { cve: b }])],
    [
      'a list of pages',
      JSON.stringify([{ vulnerabilities: [{ cve: a }] }, { vulnerabilities: [{ cve: b }] }]),
    ],
    ['JSON Lines', `${JSON.stringify(a)}\n${JSON.stringify(b)}\n`],
  ])('reads %s', async (_, text) => {
    const reading = await readContent('a', text);
    expect([reading.of('cve').map(({ cve }) => cve.cveId), reading.problems]).toEqual([
      [a.id, b.id],
      [],
    ]);
  });

  it('takes an empty page as sound', async () => {
    expect(await readContent('a', '{"totalResults":0,"vulnerabilities":[]}')).toMatchObject({
      formats: { a: 'NVD 2.0' },
      rejected: [],
    });
  });

  it('normalises a record', async () => {
    const [record] = await read(
      nvd2({
        sourceIdentifier: 'acme',
        descriptions: [
          { lang: 'es', value: 'Un fallo' },
          { lang: 'en', value: 'A <script> flaw' },
        ],
        metrics: {
          cvssMetricV31: [
            {
              source: 'acme',
              type: 'Secondary',
              cvssData: { vectorString, baseScore: 0 },
              impactScore: 0,
            },
          ],
          ssvcV203: [{ ssvcData: { options: [{ exploitation: 'poc' }] } }],
          futureMetric: [{}],
        },
        references: [
          { url, source: 'acme', tags: ['Patch'] },
          { url, source: 'other', tags: ['Exploit'] },
        ],
        affected: [{ source: 'acme', affectedData: [{ vendor: 'Acme', product: 'Hub' }] }],
        cisaExploitAdd: '2099-01-03',
      }),
    );
    expect(record!.cve).toEqual({
      cveId: a.id,
      origin: 'nvd',
      status: 'Analyzed',
      modified: '2099-01-02T10:15:00.000Z',
      assigner: 'acme',
      description: 'A <script> flaw',
      metrics: [
        {
          version: '3.1',
          source: 'acme',
          type: 'Secondary',
          score: 0,
          vector: vectorString,
          impactScore: 0,
        },
      ],
      ssvc: { exploitation: 'poc' },
      references: [{ url, source: 'acme', tags: ['Patch', 'Exploit'] }],
      affected: [{ source: 'acme', role: 'cna', vendor: 'Acme', product: 'Hub' }],
      kev: { dateAdded: '2099-01-03' },
    });
  });

  it('gives the same tree from 2.0 and 1.1, with negation and bounds', async () => {
    const nodes = (matches: string, name: string) => [
      { operator: 'OR', [matches]: [{ vulnerable: true, [name]: HUB, ...bounds }] },
      { operator: 'OR', negate: true, [matches]: [{ vulnerable: false, [name]: OS }] },
    ];
    const [modern, legacy] = [nodes('cpeMatch', 'criteria'), nodes('cpe_match', 'cpe23Uri')];
    const [two] = await read(
      nvd2({ configurations: [{ operator: 'AND', nodes: modern }, { nodes: [modern[0]] }] }),
    );
    const [one] = await read({
      CVE_Items: [
        nvd1('x', {
          configurations: { nodes: [{ operator: 'AND', children: legacy }, legacy[0]] },
        }),
      ],
    });
    const hub = {
      operator: 'OR',
      matches: [
        {
          uri: HUB,
          vulnerable: true,
          minVersion: '1.0',
          minInclusive: false,
          maxVersion: '2.0e',
          maxInclusive: true,
        },
      ],
    };
    const tree = [
      {
        operator: 'AND',
        children: [
          hub,
          { operator: 'OR', negate: true, matches: [{ uri: OS, vulnerable: false }] },
        ],
      },
      hub,
    ];
    expect([two!.cve.configurations, one!.cve.configurations]).toEqual([tree, tree]);
  });

  it('orders editions by time, with 2.0 winning a tie', async () => {
    const editions = [
      nvd2({ lastModified: '2099-01-02T10:14:59.999' }),
      nvd1('x'),
      nvd2(),
      nvd1('x', { lastModifiedDate: '2099-01-02T10:16Z' }),
    ];
    const versions = await Promise.all(
      editions.map(async (edition) => (await read(edition))[0]!.version),
    );
    expect([...new Set(versions)].sort()).toEqual(versions);
  });

  it('finds rejection in the text of 1.1', async () => {
    const records = await read({
      CVE_Items: [
        '** REJECT ** Unused.',
        'Rejected reason: unused',
        'Rejected input crashes it.',
      ].map((text) => nvd1(text)),
    });
    expect(records.map(({ cve }) => cve.isRejected)).toEqual([true, true, undefined]);
  });

  it('rejects each bad record with its place and cause', async () => {
    const metrics = { cvssMetricV2: [{ cvssData: { baseScore: 11 } }] };
    const items = [
      nvd2({ id: undefined }),
      nvd2({ id: 'CVE-1' }),
      nvd2({ published: 'soon' }),
      nvd2({ metrics }),
      null,
      b,
    ];
    const { records, problems } = await readContent(
      'a',
      `{"vulnerabilities":[\n${items.map((cve) => JSON.stringify({ cve })).join(',\n')}]}`,
    );
    expect(problems).toEqual([
      'line 2, vulnerabilities[0]: id: missing',
      'line 3, vulnerabilities[1]: id: "CVE-1" is not a CVE id',
      'line 4, vulnerabilities[2] (CVE-2099-0001): published: "soon" is not a date',
      'line 5, vulnerabilities[3] (CVE-2099-0001): metrics.cvssMetricV2.0.cvssData.baseScore: a CVSS score runs from 0 to 10',
      'line 6, vulnerabilities[4]: the record: expected object, received null',
    ]);
    expect(records).toMatchObject([{ cve: { cveId: b.id } }]);
  });
});

describe('CVE JSON 5', () => {
  it("joins the CNA's and the ADPs' containers", async () => {
    const versions = [
      {
        version: '1',
        status: 'affected',
        lessThan: '2',
        changes: [{ at: '1.5', status: 'unaffected' }],
      },
    ];
    const cna = {
      descriptions: [
        { lang: 'de', value: 'Ein Fehler' },
        { lang: 'en-US', value: 'A flaw' },
      ],
      affected: [
        { vendor: 'n/a', product: 'n/a' },
        { vendor: 'n/a', product: 'Hub', versions },
      ],
      references: [{ url, tags: ['vendor-advisory', 'vdb-entry', 'x_transferred'] }],
      problemTypes: [
        { descriptions: [{ description: 'CWE-79 Scripting' }, { description: 'n/a' }] },
      ],
    };
    const adp = {
      providerMetadata: { shortName: 'ADP-1', dateUpdated: '2099-02-01T00:00:00Z' },
      metrics: [
        { cvssV3_1: { vectorString, baseScore: 9.8 } },
        { other: { type: 'ssvc', content: { options: [{ 'Technical Impact': 'Total' }] } } },
      ],
    };
    const [record] = await read({
      containers: { adp: [adp], cna },
      cveMetadata: {
        cveId: 'CVE-2099-0001',
        state: 'PUBLISHED',
        datePublished: '2099-01-01T00:00:00',
      },
    });
    expect(record!.version).toBe('2099-02-01T00:00:00.000Z');
    expect(record!.cve).toMatchObject({
      origin: 'cve5',
      status: 'Published',
      published: '2099-01-01T00:00:00.000Z',
      description: 'A flaw',
      weaknesses: ['CWE-79'],
      ssvc: { technicalImpact: 'total' },
      metrics: [{ source: 'ADP-1', type: 'ADP', score: 9.8 }],
      references: [{ url, tags: ['Vendor Advisory', 'VDB Entry'] }],
    });
    expect(record!.cve.affected).toEqual([
      { source: 'CNA', role: 'cna', product: 'Hub', versions },
    ]);
  });

  it('describes a rejected record by its reason', async () => {
    const [record] = await read({
      cveMetadata: { cveId: 'CVE-2099-0001', state: 'REJECTED' },
      containers: { cna: { rejectedReasons: [{ lang: 'en', value: 'A duplicate.' }] } },
    });
    expect(record!.cve).toMatchObject({ isRejected: true, description: 'A duplicate.' });
  });
});
