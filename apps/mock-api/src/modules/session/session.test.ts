import { configReply } from '@farwatch/api-client/contract';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { TestServer } from '../../testing/testServer';
import { hashNewPassword } from '../accounts/passwords';
import { addUser } from '../accounts/users';
import { createToken } from '../tokens/tokens';

const EMAIL = 'ana@customer.example';
const PASSWORD = 'lantern over the quay';
const passwordHash = await hashNewPassword(PASSWORD);

let server;
beforeEach(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Customer');
  await addUser(
    server.installation.db,
    { email: EMAIL, role: 'CNTNT', organisation: 'customer', passwordHash },
    server.clock.now,
  );
});
afterEach(() => server.stop());

const post = (path, body, headers) =>
  server.fetch(path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });
const signIn = async () =>
  (await post('/api/auth/login', { email: EMAIL, password: PASSWORD })).headers
    .get('set-cookie')
    .split(';')[0];
const statusWith = async (headers) => (await server.fetch('/api/user/detail/', { headers })).status;
const wait = async (minutes) => {
  await new Promise((resolve) => setImmediate(resolve));
  server.clock.now = new Date(server.clock.now.getTime() + minutes * 60_000);
};

describe('signing in', () => {
  it('sets a cookie that scripts and other sites cannot use', async () => {
    const reply = await post('/api/auth/login', {
      email: ' Ana@Customer.example',
      password: PASSWORD,
    });
    expect(reply.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    const cookie = reply.headers.get('set-cookie').split(';')[0];
    expect(
      await (await server.fetch('/api/user/detail/', { headers: { cookie } })).json(),
    ).toMatchObject({ email: EMAIL, organisation_name: 'Customer' });
    const query = { query: '{ settings { name } }' };
    expect((await post('/api/graphql', query, { cookie, origin: 'http://localhost' })).status).toBe(
      200,
    );
    expect(
      (await post('/api/graphql', query, { cookie, origin: 'http://other.example' })).status,
    ).toBe(403);
    expect(
      (await post('/api/graphql', query, { cookie, 'sec-fetch-site': 'same-site' })).status,
    ).toBe(403);
  });

  it('answers a wrong password and an unknown address alike', async () => {
    const replies = [];
    for (const email of [EMAIL, 'nobody@customer.example']) {
      const reply = await post('/api/auth/login', { email, password: 'not the password' });
      replies.push([reply.status, reply.headers.get('set-cookie'), await reply.json()]);
    }
    expect(replies[0]).toEqual([
      401,
      null,
      expect.objectContaining({ code: 'INVALID_CREDENTIALS' }),
    ]);
    expect(replies[1]).toEqual(replies[0]);
  });

  it('stores the user agent, as the privacy notice says', async () => {
    await post(
      '/api/auth/login',
      { email: EMAIL, password: PASSWORD },
      { 'user-agent': 'Browser/1' },
    );
    expect(
      await server.installation.db.selectFrom('sessions').select('user_agent').execute(),
    ).toEqual([{ user_agent: 'Browser/1' }]);
  });

  it('names what is wrong with a malformed body', async () => {
    expect(await (await post('/api/auth/login', { email: EMAIL })).json()).toMatchObject({
      message: expect.stringContaining('password'),
    });
    expect((await post('/api/auth/login', { email: 'x'.repeat(7_000_000) })).status).toBe(413);
  });

  it.each([
    ['short', 'BAD_USER_INPUT'],
    ['x'.repeat(129), 'BAD_USER_INPUT'],
    ['password1234', 'COMMON_PASSWORD'],
    ['PasswordPassword', 'COMMON_PASSWORD'],
    ['123456789012', 'COMMON_PASSWORD'],
  ])('refuses the new password %.16s', async (password, code) => {
    await expect(hashNewPassword(password)).rejects.toMatchObject({ code });
  });
});

describe('a session', () => {
  it('ends at logout', async () => {
    const cookie = await signIn();
    await post('/api/auth/logout', {}, { cookie });
    expect(await statusWith({ cookie })).toBe(401);
  });

  it('ends after an idle hour, which polling does not interrupt', async () => {
    const cookie = await signIn();
    await wait(59);
    expect(await statusWith({ cookie, 'x-farwatch-background': '1' })).toBe(200);
    await wait(2);
    expect(await statusWith({ cookie })).toBe(401);
  });

  it('ends after twelve hours, however active', async () => {
    const cookie = await signIn();
    for (let step = 1; step <= 15; step++) {
      await wait(50);
      expect(await statusWith({ cookie })).toBe(step * 50 < 720 ? 200 : 401);
    }
  });

  it.each([
    ['users', { is_active: 0 }],
    ['organisations', { status: 'suspended' }],
    ['organisations', { status: 'trial', trial_ends_at: '2026-06-15T00:00:00.000Z' }],
  ])('and a token end at once when %s get %j', async (table, change) => {
    const [cookie, caller] = [await signIn(), await server.callerFor(EMAIL)];
    await server.installation.db.updateTable(table).set(change).execute();
    expect(await statusWith({ cookie })).toBe(401);
    expect((await caller.fetch('/api/user/detail/')).status).toBe(401);
  });
});

it('stores no password, session or token as it is', async () => {
  const secrets = [
    PASSWORD,
    (await signIn()).split('=')[1],
    await createToken(server.installation.db, 1, server.clock.now),
  ];
  const stored = await server.storedText();
  expect(stored).toContain(EMAIL);
  for (const secret of secrets) expect(stored).not.toContain(secret);
});

it('saves the theme and the menu for each user', async () => {
  const [one, other] = [await server.callerFor(EMAIL), await server.caller()];
  await one.get('mutation { updateUserSettings(name: "theme", value: "dark") { value } }');
  await one.get('mutation { updateNavBarSettings(navBarExpanded: false) { value } }');
  const settings = '{ settings { value navBarExpanded } }';
  expect(await one.get(settings)).toEqual({ value: 'dark', navBarExpanded: false });
  expect(await other.get(settings)).toEqual({ value: null, navBarExpanded: true });
  await expect(
    one.get('mutation { updateUserSettings(name: "theme", value: "red") { value } }'),
  ).rejects.toThrow('BAD_USER_INPUT');
});

it('tells a signed-out caller how many hours an invitation lasts', async () => {
  const reply = await (await server.fetch('/api/config')).json();
  expect(reply).toMatchObject({ invitationTimeout: 72 });
  expect(configReply.parse(reply)).toEqual(reply);
});
