import { afterEach, beforeEach, expect, test } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';
import { idOf, post, refusalOf } from './testing';

let server: TestServer;
let shared: string, own: string;

const DELETE = 'mutation ($id: String!) { deleteReportDocument(id: $id) { id } }';
const DELETE_OWN =
  'mutation ($id: String!) { deleteCustomerSpecificReportDocument(id: $id) { id } }';
const canDelete = (caller: Caller): Promise<unknown> =>
  caller.get(`{ reportDetail(id: "${shared}") { canDelete } }`);

async function creditTo({ email }: Caller): Promise<void> {
  const { db } = server.installation;
  const author = db.selectFrom('users').select('id').where('email', '=', email);
  await db.updateTable('reports').set({ created_by: author }).execute();
}

beforeEach(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  await server.addOrganisation('Birch');
  await server.store([report('Shared', { iocs: ['a.example'] }), report('Bystander')]);
  await server.store([report('Own')], { organisation: 'Alder' });
  [shared, own] = [await idOf(server, 'Shared'), await idOf(server, 'Own')];
});
afterEach(() => server.stop());

test('a global admin’s deletion takes the report out of every search, and leaves the others', async () => {
  const admin = await server.caller();
  await post(admin, '/api/report_rating', { report_id: shared, rating: 3 });
  expect(await canDelete(admin)).toEqual({ canDelete: true });
  expect(await admin.get(DELETE, { id: shared })).toEqual({ id: shared });
  await admin.get(DELETE_OWN, { id: own });

  const { data } = await admin.ask(`{
    reports { totalCount content { title } }
    organisationReports { totalCount }
    lookUpIocs(text: "a.example") { status }
  }`);
  expect(data).toEqual({
    reports: { totalCount: 1, content: [{ title: 'Bystander' }] },
    organisationReports: { totalCount: 0 },
    lookUpIocs: [{ status: 'UNKNOWN' }],
  });
  expect(await refusalOf(admin, DELETE, { id: shared })).toBe('OUTSIDE_SUBSCRIPTION');
});

test('a contributor deletes only what they created', async () => {
  const [author, other] = [await server.caller('CNTRBR'), await server.caller('CNTRBR')];
  await creditTo(author);
  expect(await canDelete(other)).toEqual({ canDelete: false });
  expect(await refusalOf(other, DELETE, { id: shared })).toBe('FORBIDDEN');
  expect(await canDelete(author)).toEqual({ canDelete: true });
  expect(await refusalOf(author, DELETE, { id: shared })).toBeUndefined();
});

test('a contributor of another customer is not told that the report exists', async () => {
  const stranger = await server.caller('CNTRBR', 'Birch');
  expect(await stranger.ask(DELETE_OWN, { id: own })).toEqual(
    await stranger.ask(DELETE_OWN, { id: 'nothing' }),
  );
  expect(await idOf(server, 'Own')).toBe(own);
});

test.each(['CNTNT', 'ORGADM', 'ORGACCTMNGMT'] as const)(
  '%s deletes nothing, even as its author',
  async (role) => {
    const caller = await server.caller(role, 'Alder');
    await creditTo(caller);
    expect(await refusalOf(caller, DELETE, { id: shared })).toBe('FORBIDDEN');
    expect(await refusalOf(caller, DELETE_OWN, { id: own })).toBe('FORBIDDEN');
  },
);
