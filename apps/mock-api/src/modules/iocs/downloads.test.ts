import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { actor, report } from '../../testing/drafts';
import { lacksSchemas, mispProblems, stixProblems } from '../../testing/schemas';
import { TestServer } from '../../testing/testServer';

const TITLE = '=1+1 a,"b" דוח';
const TEXT = `hxxps://evil[.]example/private 192.0.2.9 good.example nope.example paid.example 192.0.2.010
it's.exe
HKCU\\Run`;
const listed = (type, value, more = {}) => ({ type, value, original: value, ...more });

let server, customer;
beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Ours');
  customer = await server.caller('CNTNT', 'Ours');
  const awkward = report(TITLE, { tlp: 'AMBER', actorNames: ['Paper Heron'] });
  awkward.report.iocs = [
    listed('domain', 'evil.example', { confidence: 'High' }),
    listed('domain', 'unasked.example'),
    listed('domain', 'good.example', { isBenign: true }),
    listed('filename', "it's.exe"),
    listed('regkey', 'HKCU\\Run'),
  ];
  await server.store([actor('Paper Heron'), awkward, report('Ranges', { iocs: ['192.0.2.0/25'] })]);
  await server.store([report('Withheld', { iocs: ['paid.example'] })], { subscription: 'Gold' });
});
afterAll(() => server.stop());

const download = (query) =>
  customer.fetch(`/api/ioc/download?${query}`, { method: 'POST', body: TEXT });
const bytesOf = async (query) => Buffer.from(await (await download(query)).arrayBuffer());
const table = async (query) => parse(await bytesOf(query), { bom: true, columns: true });

it('writes an inert CSV with a line for every indicator', async () => {
  expect((await bytesOf('format=csv')).toString('hex', 0, 3)).toBe('efbbbf');
  expect(await table('format=csv')).toMatchObject([
    {
      Status: 'MATCHED',
      Value: 'https://evil.example/private',
      Original: 'hxxps://evil[.]example/private',
      Reason: 'URL_HOST',
      Signature: 'evil.example',
      Report: `'${TITLE}`,
      Actors: 'Paper Heron',
      TLP: 'TLP:AMBER',
    },
    { Value: '192.0.2.9', Reason: 'INSIDE_RANGE' },
    { Value: "it's.exe", Type: 'filename' },
    { Value: 'HKCU\\Run', Type: 'regkey' },
    { Value: 'paid.example', Status: 'OUTSIDE_SUBSCRIPTION', Report: '', Date: '', TLP: '' },
    { Value: 'nope.example', Status: 'UNKNOWN' },
    { Value: 'good.example', Status: 'BENIGN', Benign: 'true' },
    { Original: '192.0.2.010', Status: 'INVALID', Reason: 'leading-zero' },
  ]);
});

it('follows the filter, and refuses one that it does not know', async () => {
  expect(await table('status=unknown')).toMatchObject([{ Value: 'nope.example' }]);
  expect(await table('actor=paper-heron')).toHaveLength(3);
  expect((await (await download('status=new')).json()).message).toMatch(/status must be one of/);
  expect((await (await download('format=xml')).json()).message).toMatch(/csv, stix, misp/);
});

it('never calls an unmatched indicator malicious', async () => {
  const { objects } = await (await download('format=stix&status=unknown')).json();
  expect(objects.filter(({ type }) => type === 'indicator')).toMatchObject([
    { name: 'nope.example', indicator_types: ['unknown'] },
  ]);
  const { response } = await (await download('format=misp&status=unknown')).json();
  expect(response[0].Event.Attribute.at(-1)).toMatchObject({
    value: 'nope.example',
    to_ids: false,
  });
});

it('records each download in the audit log', async () => {
  await download('format=misp&status=benign');
  const log = server.installation.db.selectFrom('audit_log').selectAll();
  expect(await log.where('detail', '=', '1 as MISP').execute()).toContainEqual(
    expect.objectContaining({ action: 'indicatorsDownloaded', actor_email: customer.email }),
  );
});

describe.skipIf(lacksSchemas)('against the published schemas', () => {
  it('writes valid STIX', async () => {
    expect(stixProblems(await (await download('format=stix')).json())).toEqual([]);
  });

  it('writes valid MISP events', async () => {
    const { response } = await (await download('format=misp')).json();
    expect(response.map(mispProblems)).toEqual([[], [], []]);
  });
});

async function importedFrom(query, name) {
  const other = await TestServer.start();
  onTestFinished(() => other.stop());
  expect((await other.importFiles({ [name]: await bytesOf(query) })).rejected).toEqual([]);
  const rows = await other.installation.db
    .selectFrom('report_iocs')
    .innerJoin('reports', 'reports.id', 'report_iocs.report_id')
    .select(['report_iocs.type', 'value', 'is_benign', 'tlp'])
    .orderBy('value')
    .execute();
  return rows.map((row) => Object.values(row).join(' '));
}

it.each(['stix', 'misp'])('imports as %s into another installation', async (format) => {
  expect(await importedFrom(`format=${format}`, 'result.json')).toEqual([
    'cidr 192.0.2.0/25 0 CLEAR',
    'regkey HKCU\\Run 0 AMBER',
    'domain evil.example 0 AMBER',
    'domain good.example 1 AMBER',
    "filename it's.exe 0 AMBER",
    'domain nope.example 0 AMBER+STRICT',
    'domain paid.example 0 AMBER+STRICT',
  ]);
});

it('imports as CSV into another installation', async () => {
  expect(await importedFrom('status=matched', 'result.csv')).toEqual([
    'ipv4 192.0.2.9 0 AMBER',
    'regkey HKCU\\Run 0 AMBER',
    'url https://evil.example/private 0 AMBER',
    "filename it's.exe 0 AMBER",
  ]);
});
