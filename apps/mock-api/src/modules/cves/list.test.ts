import type { CvePage } from '@farwatch/api-client/contract';
import { LISTS } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { affecting, epss, kev } from '../../testing/cveDrafts';
import { actor, cve, report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';

const LIST = `query ($search: String, $filter: [FilterInput!], $sorted: CveSortInput, $facets: [String!], $facetPrefix: String) {
  cves(search: $search, filter: $filter, sorted: $sorted, facets: $facets, facetPrefix: $facetPrefix) {
    totalCount cves { cveId } facets { key values { value label count } }
  }
}`;
const id = (number: number): string => `CVE-2099-000${number}`;

let server: TestServer;
let [alpha, beta]: Caller[] = [];

const list = async (variables: object, caller = beta) =>
  (await caller?.get(LIST, variables)) as CvePage;
const numbers = async (variables: object, caller = beta): Promise<number[]> =>
  (await list(variables, caller)).cves.map(({ cveId }) => Number(cveId.slice(-4)));
const by = (...pairs: [string, string][]) => ({
  filter: pairs.map(([key, value]) => ({ key, value })),
});

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alpha');
  await server.addOrganisation('Beta');
  [alpha, beta] = [await server.caller('CNTNT', 'Alpha'), await server.caller('CNTNT', 'Beta')];
  await server.store([
    cve(id(1), { score: 9.8, weaknesses: ['CWE-79'], ...affecting('acme:gate') }),
    cve(id(2), { score: 7.5, ...affecting('acme:wall', 'initech:rack_os') }),
    cve(id(3), { score: 7.3, references: [{ url: 'https://acme.example/3', tags: ['Patch'] }] }),
    cve(id(4)),
    cve(id(5), { isRejected: true }),
    kev(id(1), '2026-03-01', { dueDate: '2026-05-01', isRansomware: true }),
    kev(id(2), '2026-04-01', { dueDate: '2026-04-08' }),
    epss(id(2), 0.9),
    epss(id(3), 0.02),
    actor('Tallow Godwit'),
    report('Gate alert', { type: 'VA', cveIds: [1, 2].map(id) }),
    report('Weekly digest', { type: 'TW', cveIds: [2, 3, 5].map(id) }),
  ]);
});
afterAll(() => server.stop());

describe('the CVE list', () => {
  it.each<[string, string, number[]]>([
    ['cvss_score', '[7.3 TO 7.7]', [3, 2]],
    ['cvss_score', '[0.0 TO 10.0]', [3, 2, 1]],
    ['epss', '[0.1 TO 1]', [2]],
    ['kev_added', '[2026-03-15 TO *]', [2]],
    ['kev_due', '[* TO 2026-04-08]', [2]],
    ['ransomware', 'true', [1]],
    ['cwe', 'CWE-79', [1]],
    ['report_type', 'TW', [3, 2]],
    ['rejected', 'true', [5]],
  ])('filters by %s %s', async (key, value, found) => {
    expect(await numbers(by([key, value]))).toEqual(found);
  });

  it.each([
    ['kev_added', false, [2, 1]],
    ['kev_due', true, [2, 1]],
    ['kev_due', false, [1, 2]],
    ['epss', false, [2, 3]],
  ])('sorts by %s (ascending: %s) with the blanks last', async (field, asc, first) => {
    expect((await numbers({ sorted: { id: field, asc } })).slice(0, 2)).toEqual(first);
  });

  it('hides rejected records until asked', async () => {
    expect(await numbers({})).toEqual([4, 3, 2, 1]);
    expect(await numbers(by(['rejected', 'false'], ['rejected', 'true']))).toEqual([5, 4, 3, 2, 1]);
  });

  it('searches by report title and type', async () => {
    expect((await numbers({ search: 'report:gate' })).sort()).toEqual([1, 2]);
    expect((await numbers({ search: 'NOT report_type:va' })).sort()).toEqual([3, 4]);
  });

  it.each<[string, [string, string][]]>([
    ['no filter', []],
    ['a vendor', [['vendor', 'acme']]],
    ['a report type', [['report_type', 'VA']]],
  ])('gives for every value the count that it promises, under %s', async (_, applied) => {
    const { facets } = await list({ ...by(...applied), facets: LISTS.cves.facets });
    expect(facets.map(({ key }) => key)).toEqual(LISTS.cves.facets);
    expect(facets.find(({ key }) => key === 'report')?.values).toHaveLength(2);
    for (const { key, values } of facets) {
      for (const { value, count } of values) {
        const filter = by(...applied.filter(([other]) => other !== key), [key, value]);
        expect([key, value, (await list(filter)).totalCount]).toEqual([key, value, count]);
      }
    }
  });

  it('finds facet values by the start of a word', async () => {
    const labels = async (key: string, facetPrefix: string) =>
      (await list({ facets: [key], facetPrefix })).facets[0]?.values.map(({ label }) => label);
    expect(await labels('product', 'os ra')).toEqual(['Rack OS']);
    expect(await labels('report', 'dig')).toEqual(['Weekly digest']);
  });

  it("answers the same with and without another customer's report", async () => {
    const facets = ['report', 'report_type'];
    const replies = (reportId: string) =>
      Promise.all([
        list({ facets }),
        list({ facets, search: 'report:secret OR report_type:TF' }),
        list({ facets, ...by(['report_type', 'TF']) }),
        list({ facets, ...by(['report', reportId]) }),
        beta?.get(`{ suggestValues(endpoints: [cves], field: "report", prefix: "") { label } }`),
        beta?.get(
          `{ cve(cveId: "${id(4)}") { related_cves { cveId } reports { id } actors { id } } }`,
        ),
      ]);
    const before = await replies('unknown');
    await server.store(
      [
        report('Secret findings', {
          type: 'TF',
          cveIds: [1, 4].map(id),
          actorNames: ['Tallow Godwit'],
        }),
      ],
      { organisation: 'Alpha' },
    );
    const own = await list({ facets, ...by(['report_type', 'TF']) }, alpha);
    expect(own.facets[0]?.values[0]).toMatchObject({ label: 'Secret findings', count: 2 });
    expect(await replies(own.facets[0]?.values[0]?.value ?? '')).toEqual(before);
  });

  it('links a report to a CVE that arrives after it', async () => {
    const ofType = by(['report_type', 'VA']);
    await server.store([report('Early alert', { type: 'VA', cveIds: [id(6)] })]);
    expect(await numbers(ofType)).toEqual([2, 1]);
    await server.store([cve(id(6))]);
    expect(await numbers(ofType)).toEqual([6, 2, 1]);
  });
});
