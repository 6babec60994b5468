import { NEW_ORGANISATION } from '@farwatch/domain';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { post, takeOn, userNamed } from './testing';

const FIELDS = `organisationName codename status trialEndsOn allowedDomains accountsAllowed
  accountsUsed administrators techContact requiresTwoFactor activity_range { start end }
  scope { subscriptions { name } dossiers sightings cves feed }`;

let server, admin, acme;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  acme = await takeOn(admin, 'acme', { codename: 'Blue Heron' });
});
afterEach(() => server.stop());

const read = (id = acme) =>
  admin.get(`{ organisationBasic(organisationId: "${id}") { ${FIELDS} } }`);
const update = (fields, caller = admin, organisationId = acme) =>
  post(caller, 'organisation/update', { organisationId, ...fields });
const subscriptions = async () =>
  (await post(admin, 'subscription', undefined, 'GET')).body.subscriptions;
const subscriptionId = async (name) => (await subscriptions()).find((one) => one.name === name).id;

it('keeps every field of the form, and invites the administrators', async () => {
  const id = await takeOn(admin, 'beta', {
    codename: 'Grey\r\nSeal',
    allowedDomains: ['@Beta.example', 'beta.example'],
    accountsAllowed: 5,
    subscriptions: [await subscriptionId('Public')],
    sightings: false,
    trialEndsOn: '2026-07-01',
    contractStartsOn: '2026-06-01',
    contractEndsOn: '2027-05-31',
    administrators: ['Boss@beta.example'],
    techContact: 'soc@beta.example',
    requiresTwoFactor: true,
  });
  expect(await read(id)).toEqual({
    organisationName: 'beta',
    codename: 'Grey Seal',
    status: 'trial',
    trialEndsOn: '2026-07-01',
    allowedDomains: ['beta.example'],
    accountsAllowed: 5,
    accountsUsed: 1,
    administrators: ['boss@beta.example'],
    techContact: 'soc@beta.example',
    requiresTwoFactor: true,
    activity_range: { start: '2026-06-01', end: '2027-05-31' },
    scope: {
      subscriptions: [{ name: 'Public' }],
      dossiers: true,
      sightings: false,
      cves: true,
      feed: true,
    },
  });
  expect(await server.mail()).toMatchObject([{ to: 'boss@beta.example' }]);
});

it.each([
  [{ name: ' ACME ' }, 'has the name "ACME"'],
  [{ codename: 'blue  heron' }, 'has the codename'],
  [{ name: ' ' }, 'needs a name'],
  [{ allowedDomains: [] }, 'needs at least one'],
  [{ allowedDomains: ['bad..example'] }, '"bad..example" is not a domain'],
  [{ accountsAllowed: 1.5 }, 'whole number'],
  [{ trialEndsOn: '2026-02-30' }, 'Date format is incorrect.'],
  [{ trialEndsOn: '2026-06-14' }, 'has passed'],
  [{ contractStartsOn: '2026-02-02', contractEndsOn: '2026-02-01' }, 'ends before it starts'],
  [{ subscriptions: ['none'] }, 'no such subscription'],
  [{ administrators: ['a@beta.example', 'b@far.example'] }, 'outside the allowed domains'],
  [{ administrators: ['a@beta.example', 'b@beta.example'], accountsAllowed: 1 }, 'exceed'],
  [{ isVendor: true }, 'isVendor'],
])('refuses %j and leaves nothing behind', async (fields, cause) => {
  await expect(takeOn(admin, 'beta', fields)).rejects.toThrow(cause.replaceAll('"', '\\"'));
  expect((await admin.get('{ organisationListingAll { totalCount } }')).totalCount).toBe(2);
  expect(await server.mail()).toEqual([]);
});

it('checks for duplicates, leaving out the organisation being edited', async () => {
  const check = async (query) =>
    (await post(admin, `organisation/check_duplicate?${query}`, undefined, 'GET')).body;
  expect(await check('name=Acme&codename=')).toEqual({ name: true, codename: false });
  expect(await check('name=b&codename=BLUE+HERON')).toEqual({ name: false, codename: true });
  expect((await check(`name=Acme&organisationId=${acme}`)).name).toBe(false);
});

it.each(['ORGADM', 'ORGACCTMNGMT'])(
  'lets %s change the contact and no other field',
  async (role) => {
    const caller = await server.caller(role, 'acme');
    const before = await read();
    const { techContact: _contact, ...others } = NEW_ORGANISATION;
    for (const [field, value] of Object.entries(others))
      expect((await update({ techContact: 'x', [field]: value }, caller)).status, field).toBe(403);
    const state = { organisationId: acme, isSuspended: true };
    expect((await post(caller, 'organisation/update/state', state)).status).toBe(403);
    expect((await post(caller, 'organisation/create', { name: 'x' })).status).toBe(403);
    expect(await read()).toEqual(before);
    await update({ techContact: 'soc@acme.example' }, caller);
    expect(await read()).toEqual({ ...before, techContact: 'soc@acme.example' });
  },
);

it("never lets the vendor's organisation be shut, or weakened by account management", async () => {
  const { organisationId } = await admin.get('{ organisationBasic { organisationId } }');
  const manager = await server.caller('GLBACCTMNGMT');
  const state = { organisationId, isSuspended: true };
  expect((await post(admin, 'organisation/update/state', state)).status).toBe(409);
  expect((await update({ trialEndsOn: '2026-07-01' }, admin, organisationId)).status).toBe(403);
  for (const fields of [{ requiresTwoFactor: false }, { administrators: [manager.email] }])
    expect((await update(fields, manager, organisationId)).status).toBe(403);
  expect((await update({ administrators: [] }, admin, organisationId)).status).toBe(403);
});

it('promotes, demotes, invites and revokes through the list of administrators', async () => {
  const [member, boss] = [
    await server.caller('CNTRBR', 'acme'),
    await server.caller('ORGADM', 'acme'),
  ];
  await update({ administrators: [member.email, 'typo@acme.example'] });
  await update({ administrators: [member.email, 'new@acme.example'] });
  const emails = [member.email, boss.email, 'typo@acme.example', 'new@acme.example'];
  const users = await Promise.all(emails.map((email) => userNamed(admin, email)));
  expect(users.map(({ role }) => role)).toEqual(['ORGADM', 'CNTNT', undefined, 'ORGADM']);
});

it('lets a trial run to the end of its last day, and takes it up again', async () => {
  const user = await server.caller('CNTNT', 'acme');
  const standing = async () => [
    (await read()).status,
    (await user.fetch('/api/user/detail')).status,
  ];
  await update({ trialEndsOn: '2026-06-20' });
  server.clock.now = new Date('2026-06-20T23:59:59Z');
  expect(await standing()).toEqual(['trial', 200]);
  server.clock.now = new Date('2026-06-21T00:00:00Z');
  expect(await standing()).toEqual(['trialExpired', 401]);
  for (const isSuspended of [true, false])
    await post(admin, 'organisation/update/state', { organisationId: acme, isSuspended });
  expect((await read()).status).toBe('trialExpired');
  await update({ trialEndsOn: null });
  expect((await read()).status).toBe('active');
});

it('sorts, pages and searches organisations', async () => {
  await takeOn(admin, 'Zürich', { contractEndsOn: '2027-01-01' });
  const found = async (operation) =>
    (await admin.get(`{ ${operation} { content { name: organisationName } } }`)).content.map(
      ({ name }) => name,
    );
  expect(await found('organisationListingAll')).toEqual(['acme', 'Farwatch', 'Zürich']);
  expect(await found('organisationListingAll(asc: false, size: 2, page: 2)')).toEqual(['acme']);
  expect(await found('organisationListingAll(sort: activity_range, size: 1)')).toEqual(['Zürich']);
  expect(await found('organisationSearchingAll(search: "zurich")')).toEqual(['Zürich']);
  expect(await found('organisationSearchingAll(search: "heron")')).toEqual(['acme']);
});

describe('subscriptions', () => {
  it('open and close reports at once, and keep them through a renaming', async () => {
    await post(admin, 'subscription', { name: 'Crime' });
    await server.store([report('Loader')], { subscription: 'Crime' });
    const [id, user] = [await subscriptionId('Crime'), await server.caller('CNTNT', 'acme')];
    const count = async () => (await user.get('{ reports { totalCount } }')).totalCount;
    expect(await count()).toBe(0);
    await update({ subscriptions: [id] });
    await post(admin, `subscription/${id}`, { name: 'Cybercrime' }, 'PUT');
    await post(admin, 'subscription', { name: 'Crime' });
    await server.store([report('Another')], { subscription: 'Crime' });
    expect(await count()).toBe(1);
    await update({ subscriptions: [] });
    expect(await count()).toBe(0);
    expect((await post(admin, `subscription/${id}`, undefined, 'DELETE')).body.message).toBe(
      'Cybercrime is in use: it has reports.',
    );
  });

  it('have distinct names, and go only when unused and not Public', async () => {
    expect((await post(admin, 'subscription', { name: ' public' })).status).toBe(409);
    await post(admin, 'subscription', { name: 'Spare' });
    for (const { id } of await subscriptions())
      await post(admin, `subscription/${id}`, undefined, 'DELETE');
    expect((await subscriptions()).map(({ name }) => name)).toEqual(['Public']);
  });
});
