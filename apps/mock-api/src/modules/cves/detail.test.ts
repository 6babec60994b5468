import type { Cve } from '@farwatch/api-client/contract';
import { NVD_SOURCE, type CvssMetric, type CvssVersion } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { affecting } from '../../testing/cveDrafts';
import { cve, report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';

let server: TestServer;
let admin: Caller;
const read = async (cveId: string, fields: string) =>
  (await admin.get(`{ cve(cveId: "${cveId}") { ${fields} } }`)) as Cve;

beforeAll(async () => {
  server = await TestServer.start();
  admin = await server.caller();
});
afterAll(() => server.stop());

describe('a CVE', () => {
  const metric = (version: CvssVersion, score: number, source = NVD_SOURCE): CvssMetric => ({
    version,
    score,
    source,
    vector: 'AV:N',
  });

  it.each([
    ['CVE-2099-1001', [metric('4.0', 9.3), metric('3.1', 9.8)], 9.8, '3.1'],
    ['CVE-2099-1002', [metric('3.1', 3.8, 'psirt@acme.example'), metric('3.1', 9.8)], 9.8, '3.1'],
    ['CVE-2099-1003', [metric('3.0', 6.1)], 6.1, '3.0'],
    ['CVE-2099-1004', [metric('2.0', 5)], 5, '2.0'],
    ['CVE-2099-1005', [], null, null],
  ])('%s keeps every score with its source', async (cveId, metrics, cvssScore, cvssVersion) => {
    await server.store([cve(cveId, { metrics })]);
    expect(
      await read(cveId, 'cvssScore cvssVersion metrics { version score source vector }'),
    ).toEqual({ cvssScore, cvssVersion, metrics });
  });

  it('gives nested configurations as nodes and links, and an escaped colon as one field', async () => {
    const gate = {
      uri: String.raw`cpe:2.3:a:acme:gate\:\:core:*`,
      vulnerable: true,
      maxVersion: '4',
    };
    const host = { uri: 'cpe:2.3:h:initech:rack:-', vulnerable: false };
    const children = [
      { operator: 'OR', matches: [gate] },
      { operator: 'OR', negate: true, matches: [host] },
    ] as const;
    await server.store([cve('CVE-2099-2001', { configurations: [{ operator: 'AND', children }] })]);
    const fields = `configurationRelationship { parentId childIds } affectedProducts { product type }
      vendors { vendorId products { productId } }
      configurationContent { configId operator negate cpeMatch { product maxVersion maxInclusive } }`;
    expect(await read('CVE-2099-2001', fields)).toEqual({
      configurationRelationship: [{ parentId: '1', childIds: ['1.1', '1.2'] }],
      affectedProducts: [{ product: 'gate::core', type: 'APPLICATION' }],
      vendors: [{ vendorId: 'acme', products: [{ productId: 'acme:gate::core' }] }],
      configurationContent: [
        { configId: '1', operator: 'AND', negate: false, cpeMatch: [] },
        {
          configId: '1.1',
          operator: 'OR',
          negate: false,
          cpeMatch: [{ product: 'gate::core', maxVersion: '4', maxInclusive: false }],
        },
        {
          configId: '1.2',
          operator: 'OR',
          negate: true,
          cpeMatch: [{ product: 'rack', maxVersion: null, maxInclusive: false }],
        },
      ],
    });
  });

  it('relates those in its description, then in its reports, then of its product by nearness', async () => {
    const wall = (day: string) => ({
      ...affecting('acme:wall'),
      published: `2026-${day}T00:00:00.000Z`,
    });
    await server.store([
      cve('CVE-2099-3000', {
        ...wall('03-10'),
        description: 'Not CVE-2099-3001 or CVE-2099-3999.',
      }),
      cve('CVE-2099-3001', wall('03-10')),
      cve('CVE-2099-3002'),
      cve('CVE-2099-3003', wall('01-01')),
      cve('CVE-2099-3004', wall('03-20')),
      cve('CVE-2099-3005', wall('03-08')),
      cve('CVE-2099-3006', { ...wall('03-10'), isRejected: true }),
      cve('CVE-2099-3007', affecting('acme:gate', 'initech:wall')),
      report('Two flaws', { cveIds: ['CVE-2099-3000', 'CVE-2099-3002'] }),
    ]);
    const { related_cves } = await read('CVE-2099-3000', 'related_cves { cveId relation }');
    expect(related_cves.map(({ cveId, relation }) => `${cveId.slice(-4)} ${relation}`)).toEqual([
      '3001 DESCRIPTION',
      '3002 REPORT',
      '3005 PRODUCT',
      '3004 PRODUCT',
      '3003 PRODUCT',
    ]);
  });
});

describe('nicknames', () => {
  const EDIT =
    'mutation ($names: [String!]) { updateCveNicknames(cveId: "CVE-2099-4000", nicknames: $names) }';
  const edition = (modified: string) =>
    cve('CVE-2099-4000', { modified, description: `A flaw, aka "GateCrash", of ${modified}.` });
  const found = (term: string) => admin.get(`{ cves(search: "nickname:${term}") { totalCount } }`);

  it('are searchable at once, outlast an import, and can go back to the derived ones', async () => {
    await server.store([edition('2026-01-01')]);
    expect(await admin.get(EDIT, { names: [' Wall  Fall ', 'wall fall', ''] })).toEqual([
      'Wall Fall',
    ]);
    expect([await found('fall'), await found('gatecrash')]).toEqual([
      { totalCount: 1 },
      { totalCount: 0 },
    ]);
    await server.store([edition('2026-02-01')]);
    expect(await read('CVE-2099-4000', 'nicknames areNicknamesEdited')).toEqual({
      nicknames: ['Wall Fall'],
      areNicknamesEdited: true,
    });
    expect(await admin.get(EDIT, { names: null })).toEqual(['GateCrash']);
  });

  it('are refused when too long, and from anyone but a global admin', async () => {
    const refusal = async (caller: Caller, name: string) =>
      (await caller.ask(EDIT, { names: [name] })).errors?.[0];
    expect((await refusal(admin, 'x'.repeat(61)))?.message).toBe(
      'A nickname has at most 60 characters.',
    );
    expect((await refusal(await server.caller('CNTRBR'), 'Mine'))?.extensions.code).toBe(
      'FORBIDDEN',
    );
  });
});
