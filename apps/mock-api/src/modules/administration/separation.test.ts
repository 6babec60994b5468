import { afterEach, beforeEach, expect, it } from 'vitest';
import { TestServer } from '../../testing/testServer';
import { outcomesOf, post, takeOn, userNamed } from './testing';

const EVERYTHING = `{
  organisationListingAll { totalCount content { organisationName codename accountsUsed administrators } }
  byName: organisationSearchingAll(search: "a") { totalCount }
  byCodename: organisationSearchingAll(search: "heron") { totalCount }
  organisationBasic { codename scope { subscriptions { name } } }
  userListingAll { totalCount content { email } }
  userSearchingAll(search: "example") { totalCount }
  userBasicAll { userName userId organisationId }
  auditLog { totalCount content { action actor subject detail } }
}`;

let server, admin, b, theirAdmin;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  b = await takeOn(admin, 'b');
  theirAdmin = await server.caller('ORGADM', 'b');
});
afterEach(() => server.stop());

it("answers B alike with and without A, other subscriptions and B's own codename", async () => {
  const before = await theirAdmin.ask(EVERYTHING);
  expect(before.data.auditLog.content).toContainEqual(expect.objectContaining({ subject: 'b' }));
  await post(admin, 'subscription', { name: 'Espionage' });
  await takeOn(admin, 'a', { administrators: ['boss@a.example'] });
  await (await server.caller('CNTNT', 'a')).fetch('/api/export/reports.csv');
  await post(admin, 'organisation/update', { organisationId: b, codename: 'Blue Heron' });
  expect(await theirAdmin.ask(EVERYTHING)).toEqual(before);
});

it("refuses B each of A's things just as it refuses a missing one", async () => {
  const a = await takeOn(admin, 'a');
  await outcomesOf(admin, a, 'new@a.example');
  const attempts = async (organisationId, userId) => [
    ...(await Promise.all(
      ['organisationBasic', 'userListingAll', 'userBasicAll'].map(async (name) => {
        const query = `{ ${name}(organisationId: "${organisationId}") { __typename } }`;
        return (await theirAdmin.ask(query)).errors[0].extensions;
      }),
    )),
    ...(await Promise.all(
      [
        ['organisation/update', { organisationId, techContact: 'x' }],
        ['user/invitation', { organisationId, text: 'x@a.example' }],
        ['user/invitation/resend', { userId }],
        ['user/invitation/revoke', { userId }],
        ['user/update', { userId, firstName: 'x' }],
        ['user/activate', { userId, isActive: false }],
        ['user/reset/totp', { userId }],
        ['user/remove', { userId }],
      ].map(async ([path, body]) => (await post(theirAdmin, path, body)).body),
    )),
  ];
  const refusals = await attempts(a, (await userNamed(admin, 'new@a.example')).userId);
  expect(refusals.map(({ code }) => code)).toEqual(Array(11).fill('NOT_FOUND'));
  expect(refusals).toEqual(await attempts('missing', 'missing'));
});

it("keeps the vendor's lists from B", async () => {
  for (const path of ['subscription', 'organisation/check_duplicate?name=a'])
    expect((await theirAdmin.fetch(`/api/${path}`)).status).toBe(403);
  for (const query of ['{ outbox { totalCount } }', 'mutation { retryMail(id: "x") }'])
    expect((await theirAdmin.ask(query)).errors[0].extensions.code).toBe('FORBIDDEN');
});
