import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Browser } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import { addCustomer, EMAIL, PASSWORD, signedInBrowser } from '../session/testing';
import { TWO_FACTOR_RESET } from './resetLetter';
import { mailedLink, outcomesOf, post, register, userNamed } from './testing';

const [CONTENT, CONTRIBUTOR, MANAGEMENT] = ['Content', 'Contributor', 'Account Management'];

let server, admin, customer, vendor;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  await addCustomer(server, 'Customer', EMAIL);
  const { content } = await admin.get('{ organisationListingAll { content { organisationId } } }');
  [customer, vendor] = content.map(({ organisationId }) => organisationId);
});
afterEach(() => server.stop());

const callerAs = (role) => server.caller(role, role.startsWith('GLB') ? undefined : 'Customer');
const act = async (caller, path, email, more) =>
  post(caller, `user/${path}`, { userId: (await userNamed(admin, email)).userId, ...more });

describe('handing out groups', () => {
  it.each([
    ['GLBADM', [CONTENT, CONTRIBUTOR, MANAGEMENT], [CONTENT, CONTRIBUTOR, MANAGEMENT]],
    ['GLBACCTMNGMT', [CONTENT, CONTRIBUTOR, MANAGEMENT], []],
    ['ORGADM', [CONTENT, MANAGEMENT], []],
    ['ORGACCTMNGMT', [CONTENT, MANAGEMENT], []],
    ['CNTRBR', [], []],
    ['CNTNT', [], []],
  ])('%s invites with %j at a customer and %j at the vendor', async (role, ...expected) => {
    const caller = await callerAs(role);
    const allowed = [[], []];
    for (const [place, organisationId] of [customer, vendor].entries()) {
      for (const [index, group] of [CONTENT, CONTRIBUTOR, MANAGEMENT].entries()) {
        const body = {
          organisationId,
          text: `p${place}${index}@customer.example`,
          groups: [group],
        };
        if ((await post(caller, 'user/invitation', body)).status === 200)
          allowed[place].push(group);
      }
    }
    expect(allowed).toEqual(expected);
  });

  it("lets a customer's admin neither give nor take Contributor, but change the rest", async () => {
    const [boss, writer] = [await callerAs('ORGADM'), await callerAs('CNTRBR')];
    expect((await act(boss, 'update', EMAIL, { groups: [CONTRIBUTOR] })).status).toBe(403);
    expect((await act(boss, 'update', writer.email, { groups: [CONTENT] })).status).toBe(403);
    await act(boss, 'update', writer.email, { groups: [CONTRIBUTOR, MANAGEMENT] });
    expect((await post(writer, 'user/permission', undefined, 'GET')).body.data[0].role).toBe(
      'ORGADM',
    );
  });

  it.each(['GLBADM', 'ORGADM', 'ORGACCTMNGMT'])('%s cannot change their own', async (role) => {
    const caller = await callerAs(role);
    const change = { groups: [CONTENT], firstName: 'Changed' };
    expect((await act(caller, 'update', caller.email, change)).status).toBe(403);
    expect(await userNamed(admin, caller.email)).toMatchObject({ role, userName: caller.email });
  });
});

it.each([
  ['GLBACCTMNGMT', 'GLBADM'],
  ['GLBACCTMNGMT', 'GLBACCTMNGMT'],
  ['ORGACCTMNGMT', 'ORGADM'],
])('%s cannot act on %s', async (role, other) => {
  const [caller, { email }] = [await callerAs(role), await callerAs(other)];
  for (const [path, more] of [
    ['update', { firstName: 'Changed' }],
    ['activate', { isActive: false }],
    ['reset/totp'],
    ['remove'],
  ])
    expect((await act(caller, path, email, more)).status).toBe(403);
});

/**
 * Lets no call write until each has been let in. A cluster's process may be busy, and would then meet
 * its caller as a stranger. The callers' tokens must have been used, or noting that would wait too.
 */
async function atOnce(calls) {
  const waiting = sql`select from pg_locks join pg_database on pg_database.oid = database
    where locktype = 'advisory' and not granted and datname = current_database()`;
  const answers = await server.installation.db.transaction().execute(async (trx) => {
    const started = calls.map((call) => call());
    if (server.cluster) {
      await expect
        .poll(async () => (await waiting.execute(trx)).rows.length, { timeout: 60_000 })
        .toBe(calls.length);
    }
    return started;
  });
  return Promise.all(answers);
}

describe('the last global admin', () => {
  it('stays, though another has been invited', async () => {
    const groups = [CONTENT, MANAGEMENT];
    await post(admin, 'user/invitation', { organisationId: vendor, text: 'b@v.example', groups });
    for (const [path, more] of [['remove'], ['activate', { isActive: false }]])
      expect((await act(admin, path, admin.email, more)).body.message).toMatch(/last global admin/);
  });

  it.each([
    ['remove', {}],
    ['activate', { isActive: false }],
    ['update', { groups: [CONTENT] }],
  ])('stays when two call user/%s on each other at once', async (path, more) => {
    const pair = [admin, await server.caller()];
    const ids = await Promise.all(pair.map((one) => userNamed(one, one.email)));
    const answers = await atOnce(
      pair.map(
        (one, at) => () => post(one, `user/${path}`, { userId: ids[1 - at].userId, ...more }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 403]);
  });
});

describe('shutting out', () => {
  const disable = (isOut) => act(admin, 'activate', EMAIL, { isActive: !isOut });
  const suspend = (isSuspended) =>
    post(admin, 'organisation/update/state', { organisationId: customer, isSuspended });

  it.each([
    ['disabling', disable],
    ['suspending', suspend],
  ])('%s ends sessions, tokens and queued mail for good', async (_name, setOut) => {
    const [browser, token] = [await signedInBrowser(server), await server.callerFor(EMAIL)];
    const { db } = server.installation;
    const { id } = await db
      .selectFrom('users')
      .select('id')
      .where('email', '=', EMAIL)
      .executeTakeFirst();
    await TWO_FACTOR_RESET.queue(db, { userId: id }, { admin: admin.email }, server.clock.now);
    const access = async () => [
      await browser.isSignedIn(),
      (await token.fetch('/api/user/detail')).ok,
    ];
    expect(await access()).toEqual([true, true]);

    await setOut(true);
    expect(await access()).toEqual([false, false]);
    expect((await admin.get('{ outbox(state: queued) { totalCount } }')).totalCount).toBe(0);
    expect((await new Browser(server).signIn(EMAIL, PASSWORD)).status).toBe(401);

    await setOut(false);
    expect(await access()).toEqual([false, false]);
    expect(await server.mail()).toEqual([]);
    expect(await (await signedInBrowser(server)).isSignedIn()).toBe(true);
  });

  it('suspending ends open invitations, and allows no new ones', async () => {
    await outcomesOf(admin, customer, 'b@customer.example');
    const link = await mailedLink(server);
    await suspend(true);
    const body = { organisationId: customer, text: 'c@customer.example' };
    expect((await post(admin, 'user/invitation', body)).body.message).toMatch(/is suspended/);
    await suspend(false);
    expect((await register(new Browser(server), link)).status).toBeGreaterThanOrEqual(400);
    expect((await userNamed(admin, 'b@customer.example')).status).toBe('invitationExpired');
  });

  it('removing ends the session and frees the address', async () => {
    const browser = await signedInBrowser(server);
    await act(admin, 'remove', EMAIL);
    expect(await browser.isSignedIn()).toBe(false);
    expect(await outcomesOf(admin, customer, EMAIL)).toEqual(['invited']);
  });
});

it('resets two-factor, ends the session, and tells the user', async () => {
  const boss = await callerAs('ORGADM');
  const browser = await signedInBrowser(server);
  await browser.enrol();
  await server.mail();
  expect((await userNamed(admin, EMAIL)).hasTwoFactor).toBe(true);
  await act(boss, 'reset/totp', EMAIL);
  expect(await browser.isSignedIn()).toBe(false);
  expect(await server.mail()).toMatchObject([
    { to: EMAIL, text: expect.stringContaining(`${boss.email} has reset two-factor`) },
  ]);
  expect(await (await signedInBrowser(server)).isSignedIn()).toBe(true);
});

it('holds back a session without two-factor once the organisation requires it', async () => {
  const browser = await signedInBrowser(server);
  await post(admin, 'organisation/update', { organisationId: customer, requiresTwoFactor: true });
  expect((await browser.call('GET', 'user/detail')).body.code).toBe('TWO_FACTOR_REQUIRED');
});

it('lists by last sign-in and then address, and searches without case or accents', async () => {
  await outcomesOf(admin, customer, 'Zoë Éxample <z@customer.example>, b@customer.example');
  await signedInBrowser(server);
  const found = async (operation) =>
    (await admin.get(`{ ${operation} { content { email } } }`)).content.map(({ email }) =>
      email.replace(/@.*/, ''),
    );
  expect(await found('userListingAll')).toEqual(['ana', 'b', 'user1', 'z']);
  expect(await found('userListingAll(size: 3, page: 2)')).toEqual(['z']);
  expect(await found('userListingAll(status: invited, sort: email)')).toEqual(['z', 'b']);
  expect(await found('userSearchingAll(search: "example ZOE")')).toEqual(['z']);
  expect(await found(`userListingAll(organisationId: "${vendor}")`)).toEqual(['user1']);
});
