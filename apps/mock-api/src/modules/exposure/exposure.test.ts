import type { ExposureQueue, OwnedProduct } from '@farwatch/api-client/contract';
import type { CveSource } from '@farwatch/domain';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { ImportRecord } from '../../import/records';
import { BANK } from '../../sample/content/audience';
import { loadSample } from '../../sample/loadSample';
import { removeSample } from '../../sample/removeSample';
import { actor, cve, report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';

const [ONE, TWO, THREE, FOUR] = [
  'CVE-2099-0001',
  'CVE-2099-0002',
  'CVE-2099-0003',
  'CVE-2099-0004',
];
const CHECK =
  'query ($products: [String!]!) { checkExposure(products: $products) { product cveId verdict } }';
const OWNED = '{ ownedProducts { id name version match { key } exposureCount } }';
const FILTERED =
  '{ cves(search: "affects_us:true", facets: ["affects_us"]) { cves { cveId } facets { values { count } } } }';

const flaw = (
  cveId: string,
  maxVersion: string,
  details: Parameters<typeof cve>[1] = {},
): ImportRecord =>
  cve(cveId, {
    configurations: [
      {
        operator: 'OR',
        matches: [{ uri: 'cpe:2.3:a:acme:gateway', vulnerable: true, maxVersion }],
      },
    ],
    ...details,
  });
const listed = (cveId: string): ImportRecord => ({
  kind: 'kev',
  place: 'a test',
  version: '1',
  entry: {
    cveId,
    vendor: 'Acme',
    product: 'Gateway',
    description: '',
    dateAdded: '2026-06-10',
    isRansomware: false,
  },
});

let server: TestServer;
let ours: Caller;
let theirs: Caller;
const paste = (text: string) =>
  ours.get(
    'mutation ($text: String!) { pasteOwnedProducts(text: $text) { added alreadyListed unmatched } }',
    { text },
  );
const owned = async () => (await ours.get(OWNED)) as OwnedProduct[];
const queue = async (caller = ours, args = 'page: 1') =>
  (await caller.get(
    `{ exposureQueue(${args}) { totalCount colleagues { id } rows { cveId change status note ownerId firstSeenAt actors { name } products { reason } } } }`,
  )) as ExposureQueue;
const order = async (args?: string) => (await queue(ours, args)).rows.map(({ cveId }) => cveId);
async function leaveForADay(): Promise<void> {
  await ours.get('mutation { recordExposureVisit }');
  server.clock.now = new Date(server.clock.now.getTime() + 86_400_000);
}

beforeEach(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Ours');
  await server.addOrganisation('Theirs');
  [ours, theirs] = [await server.caller('CNTNT', 'Ours'), await server.caller('CNTNT', 'Theirs')];
  await server.store([
    flaw(ONE, '2.0', { score: 5 }),
    flaw(TWO, '3.0', { score: 9 }),
    flaw(THREE, '9', { isRejected: true }),
  ]);
});
afterEach(() => server.stop());

describe('checkExposure', () => {
  it('leaves out what is not affected or rejected', async () => {
    const [exact, vague] = ['cpe:2.3:a:acme:gateway:2.5:*:*:*:*:*:*:*', 'cpe:2.3:a:acme:gateway:*'];
    expect(await ours.get(CHECK, { products: [exact, vague] })).toEqual([
      { product: exact, cveId: TWO, verdict: 'AFFECTED' },
      { product: vague, cveId: ONE, verdict: 'POSSIBLY_AFFECTED' },
      { product: vague, cveId: TWO, verdict: 'POSSIBLY_AFFECTED' },
    ]);
  });

  it('names a malformed CPE', async () => {
    await expect(ours.get(CHECK, { products: ['acme gateway'] })).rejects.toThrow(
      /acme gateway.*BAD_USER_INPUT/,
    );
  });
});

describe('a product list', () => {
  it('keeps an unmatched name, and matches it to a chosen candidate', async () => {
    expect(await paste('Acme Gateway 2.5\ngateway, 2.5\nGatewy box 1.0')).toEqual({
      added: 2,
      alreadyListed: 1,
      unmatched: 1,
    });
    const [unmatched] = await owned();
    expect(unmatched).toMatchObject({ name: 'Gatewy box', match: null });
    expect(await ours.get('{ knownProducts(text: "Gatewy box") { key } }')).toEqual([
      { key: 'acme:gateway' },
    ]);
    await ours.get(`mutation { editOwnedProduct(id: "${unmatched?.id}", key: "acme:gateway") }`);
    expect(await owned()).toMatchObject([
      { version: '1.0', exposureCount: 2 },
      { version: '2.5', exposureCount: 1 },
    ]);
  });

  it('takes a number as part of the name where a known product has it', async () => {
    const matches = ['desk', 'desk_10'].map((name) => ({
      uri: `cpe:2.3:o:acme:${name}:7`,
      vulnerable: true,
    }));
    await server.store([cve(FOUR, { configurations: [{ operator: 'OR', matches }] })]);
    await paste('Desk 10');
    expect(await owned()).toMatchObject([{ match: { key: 'acme:desk10' }, version: null }]);
  });

  it('gives the filter and the verdicts on one CVE', async () => {
    await paste('Acme Gateway 2.5');
    expect(await ours.get(FILTERED)).toEqual({
      cves: [{ cveId: TWO }],
      facets: [{ values: [{ count: 1 }] }],
    });
    expect(
      await ours.get(`{ cveVerdicts(cveId: "${ONE}") { verdict matchIndex range { before } } }`),
    ).toEqual([{ verdict: 'NOT_AFFECTED', matchIndex: 0, range: { before: '2.0' } }]);
  });

  it("changes no reply to another organisation, and is out of that one's reach", async () => {
    const replies = () =>
      Promise.all([
        queue(theirs),
        ...[
          OWNED,
          FILTERED,
          `{ cveVerdicts(cveId: "${ONE}") { verdict } }`,
          '{ knownProducts(text: "secret") { key } }',
        ].map((query) => theirs.get(query)),
        theirs.fetch('/api/export/exposure.csv').then((reply) => reply.text()),
      ]);
    const before = await replies();
    await paste('Acme Gateway 1.0\ncpe:2.3:a:secret:thing:1');
    expect(await replies()).toEqual(before);
    const list = await owned();
    for (const change of [
      `editOwnedProduct(id: "${list[0]?.id}", version: "9")`,
      `removeOwnedProducts(ids: ["${list[0]?.id}"])`,
      `triageExposure(cveId: "${ONE}", note: "x")`,
    ])
      await expect(theirs.get(`mutation { ${change} }`)).rejects.toThrow('NOT_FOUND');
    expect(await owned()).toEqual(list);
    const stranger = (await queue(theirs)).colleagues[0]?.id;
    await expect(
      ours.get(`mutation { triageExposure(cveId: "${ONE}", ownerId: "${stranger}") }`),
    ).rejects.toThrow('user of your organisation');
  });

  it('needs the right to view CVEs', async () => {
    await server.addOrganisation('Without', {
      switches: { dossiers: true, sightings: true, cves: false, feed: true },
    });
    const outsider = await server.caller('CNTNT', 'Without');
    for (const query of [
      OWNED,
      '{ checkExposure(products: []) { cveId } }',
      'mutation { pasteOwnedProducts(text: "x") { added } }',
    ])
      await expect(outsider.get(query)).rejects.toThrow('OUTSIDE_SUBSCRIPTION');
    expect((await outsider.fetch('/api/export/exposure.csv')).status).toBe(403);
  });
});

describe('the queue', () => {
  beforeEach(() => paste('Acme Gateway 1.0'));

  it('is exported as AMBER, or as a stricter report that names its actors', async () => {
    const line = async () => {
      const csv = await (await ours.fetch('/api/export/exposure.csv')).text();
      return csv.split('\r\n').find((one) => one.startsWith(ONE));
    };
    const records = [
      actor('Tallow Godwit'),
      report('Closely held', { tlp: 'RED', cveIds: [ONE], actorNames: ['Tallow Godwit'] }),
    ];
    await server.store(records, { organisation: 'Theirs' });
    expect(await line()).toMatch(/,TLP:AMBER$/);
    await server.store(records, { organisation: 'Ours' });
    expect(await line()).toMatch(/Tallow Godwit.*,TLP:RED$/);
    await server.store([report('Widely known', { cveIds: [ONE], actorNames: ['Tallow Godwit'] })]);
    expect(await line()).toMatch(/,Tallow Godwit,.*,TLP:RED$/);
  });

  it('is ordered by KEV, EPSS, the actors of readable reports, and score', async () => {
    const link = (title: string) =>
      report(title, {
        markdown: `Tallow Godwit exploits ${ONE}.`,
        cveIds: [ONE],
        actorNames: ['Tallow Godwit'],
      });
    await server.store([actor('Tallow Godwit'), link('Theirs')], { organisation: 'Theirs' });
    expect(await order()).toEqual([TWO, ONE]);
    await server.store([link('Public')]);
    expect((await queue()).rows[0]).toMatchObject({
      cveId: ONE,
      actors: [{ name: 'Tallow Godwit' }],
    });
    await server.store([
      {
        kind: 'epss',
        place: 'a test',
        score: { cveId: TWO, score: 0.2, percentile: 0.9, date: '' },
      },
    ]);
    expect(await order()).toEqual([TWO, ONE]);
    await server.store([listed(ONE)]);
    expect(await order()).toEqual([ONE, TWO]);
  });

  it("shows a CNA's word at once, and not as new again when NVD confirms it", async () => {
    await leaveForADay();
    const affected: CveSource['affected'] = [
      { source: 'acme', role: 'cna', vendor: 'Acme', product: 'Gateway' },
    ];
    await server.store([cve(FOUR, { origin: 'cve5', affected })]);
    const firstSeenAt = server.clock.now.toISOString();
    const changes = async () => (await queue(ours, 'view: CHANGED')).rows;
    expect(await changes()).toMatchObject([
      { cveId: FOUR, change: 'NEW', firstSeenAt, products: [{ reason: 'UNCONFIRMED' }] },
    ]);
    await leaveForADay();
    await server.store([flaw(FOUR, '2.0'), listed(ONE)]);
    await ours.get('mutation { recordExposureVisit }');
    expect(await changes()).toMatchObject([
      { cveId: ONE, change: 'ENTERED_KEV' },
      { cveId: FOUR, change: 'VERDICT', firstSeenAt },
    ]);
  });

  it('opens a mitigated row again for another product, and an accepted one for KEV', async () => {
    await ours.get(`mutation { triageExposure(cveId: "${ONE}", status: MITIGATED) }`);
    await ours.get(`mutation { triageExposure(cveId: "${TWO}", status: ACCEPTED) }`);
    await paste('Acme Gateway 1.5');
    expect(await order()).toEqual([ONE]);
    await server.store([listed(TWO)]);
    expect(await order()).toEqual([TWO, ONE]);
  });

  it('keeps a status, owner and note, even while the product is off the list', async () => {
    const ownerId = (await queue()).colleagues[0]?.id;
    await ours.get(
      `mutation { triageExposure(cveId: "${ONE}", ownerId: "${ownerId}", note: "=1+1") }`,
    );
    await ours.get(`mutation { triageExposure(cveId: "${ONE}", status: ACCEPTED) }`);
    expect(await order()).toEqual([TWO]);
    await ours.get(`mutation { removeOwnedProducts(ids: ["${(await owned())[0]?.id}"]) }`);
    expect(await order('status: ANY')).toEqual([]);
    await paste('Acme Gateway 1.1');
    const filters = `status: ANY, owner: "${ownerId}", product: "${(await owned())[0]?.id}"`;
    expect((await queue(ours, filters)).rows).toMatchObject([
      { cveId: ONE, status: 'ACCEPTED', note: '=1+1', ownerId },
    ]);
    const csv = await (await ours.fetch('/api/export/exposure.csv?status=accepted')).text();
    expect(csv.trim().split('\r\n').slice(1)).toEqual([
      expect.stringMatching(/^CVE-2099-0001,AFFECTED,Acme Gateway 1\.1,.*,'=1\+1,/),
    ]);
  });
});

it("the sample's lists come and go with it", { timeout: 120_000 }, async () => {
  await loadSample(server.installation);
  const banker = await server.caller('CNTNT', BANK.organisation);
  expect((await queue(banker, 'view: KEV')).rows.map(({ cveId }) => cveId)).toContain(
    'CVE-2099-1001',
  );
  await removeSample(server.installation);
  for (const table of ['owned_products', 'exposures', 'exposure_visits'] as const)
    expect(await server.installation.db.selectFrom(table).selectAll().execute()).toEqual([]);
  expect(await ours.get('{ knownProducts(text: "Tracewick") { key } }')).toEqual([]);
});
