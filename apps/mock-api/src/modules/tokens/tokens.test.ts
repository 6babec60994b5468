import { createHash } from 'node:crypto';
import { TOKEN_LIMITS, type ApiToken } from '@farwatch/domain';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { Browser, passMinutes } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import { hashNewPassword } from '../accounts/passwords';
import { addUser, findUser } from '../accounts/users';
import { createTokenFor } from './createTokenFor';
import { createToken } from './tokens';

const PASSWORD = 'a long enough phrase';
const passwordHash = await hashNewPassword(PASSWORD);
const EMAIL = 'owner@customer.example';
const DRAFT = { name: ' Firewall ', scope: 'all', expiresInDays: 7, password: PASSWORD };

let server: TestServer;
let owner: Browser;
let ownerId: number;

async function signedIn(email: string): Promise<Browser> {
  await addUser(server.installation.db, { email, role: 'CNTNT', passwordHash }, server.clock.now);
  const browser = new Browser(server);
  await browser.signIn(email, PASSWORD);
  return browser;
}

beforeEach(async () => {
  server = await TestServer.start();
  owner = await signedIn(EMAIL);
  ownerId = (await findUser(server.installation.db, EMAIL))?.id ?? 0;
});
afterEach(() => server.stop());

const make = async (draft = {}): Promise<string> =>
  String((await owner.call('POST', 'tokens', { ...DRAFT, ...draft })).body?.secret);
const listed = async (): Promise<ApiToken[]> =>
  (await owner.call('GET', 'tokens')).body?.tokens as ApiToken[];
const holderOf = (secret: string): Browser =>
  new Browser(server, undefined, { authorization: `Bearer ${secret}` });

it('makes a token only with the password, and tells its owner', async () => {
  await server.mail();
  for (const password of [undefined, 'not the right phrase'])
    expect((await owner.call('POST', 'tokens', { ...DRAFT, password })).body?.code).toBe(
      'WRONG_PASSWORD',
    );
  expect(await listed()).toEqual([]);
  const secret = await make();
  const mails = await server.mail();
  expect(mails.map(({ subject }) => subject)).toEqual(['A new Farwatch API token was made']);
  expect(mails[0].text).not.toContain(secret);
});

it('shows the secret once, and notes when it was used', async () => {
  const secret = await make();
  expect(await listed()).toMatchObject([
    { name: 'Firewall', expiresAt: '2026-06-22T12:00:00.000Z', lastUsedAt: null },
  ]);
  passMinutes(server, 5);
  expect(await holderOf(secret).isSignedIn()).toBe(true);
  await expect
    .poll(listed, { timeout: 30_000 })
    .toMatchObject([{ lastUsedAt: '2026-06-15T12:05:00.000Z' }]);
  const { db } = server.installation;
  const kept = [
    await listed(),
    await db.selectFrom('api_tokens').selectAll().execute(),
    await db.selectFrom('audit_log').selectAll().execute(),
  ];
  expect(JSON.stringify(kept)).not.toContain(secret.slice(3));
});

it('refuses a token from the moment it expires', async () => {
  const holder = holderOf(await make());
  passMinutes(server, 7 * 24 * 60 - 1);
  expect(await holder.isSignedIn()).toBe(true);
  passMinutes(server, 1);
  expect(await holder.isSignedIn()).toBe(false);
  await owner.signIn(EMAIL, PASSWORD);
  expect(await listed()).toMatchObject([{ isExpired: true }]);
});

it('lets only its owner see and revoke it, on the record', async () => {
  const holder = holderOf(await make());
  const path = `tokens/${(await listed())[0]?.id}`;
  const other = await signedIn('other@customer.example');
  expect((await other.call('GET', 'tokens')).body).toEqual({ tokens: [] });
  expect((await other.call('DELETE', path)).status).toBe(404);
  expect(await holder.isSignedIn()).toBe(true);
  expect((await owner.call('DELETE', path)).body).toEqual({ tokens: [] });
  expect(await holder.isSignedIn()).toBe(false);
  const log = server.installation.db
    .selectFrom('audit_log')
    .select('action')
    .where('subject', '=', 'Firewall');
  expect(await log.orderBy('action').execute()).toEqual([
    { action: 'tokenCreated' },
    { action: 'tokenRevoked' },
  ]);
});

it('does not let a token make or revoke one', async () => {
  const holder = holderOf(await make());
  expect((await holder.call('POST', 'tokens', DRAFT)).status).toBe(403);
  expect((await holder.call('DELETE', `tokens/${(await listed())[0]?.id}`)).status).toBe(403);
  expect(await listed()).toHaveLength(1);
});

it('keeps a token for the feeds to the feeds', async () => {
  const holder = holderOf(await make({ scope: 'feeds' }));
  expect((await holder.call('GET', 'feeds/misp/manifest.json')).status).toBe(200);
  expect(
    await holder.call('POST', 'graphql', { query: '{ reports { totalCount } }' }),
  ).toMatchObject({
    status: 403,
    body: { message: 'This token reads the feeds only.' },
  });
});

it('honours a token that was stored with no name, scope or expiry', async () => {
  const token_hash = createHash('sha256').update('fw_old').digest('hex');
  await server.installation.db
    .insertInto('api_tokens')
    .values({ token_hash, user_id: ownerId, created_at: '2020-01-01T00:00:00.000Z' })
    .execute();
  expect(await holderOf('fw_old').isSignedIn()).toBe(true);
  expect(await listed()).toMatchObject([{ name: null, scope: 'all', isExpired: false }]);
});

it('names what is wrong with a request', async () => {
  const refusal = async (draft: object) =>
    (await owner.call('POST', 'tokens', { ...DRAFT, ...draft })).body?.message;
  expect(await refusal({ name: ' ' })).toContain('name');
  expect(await refusal({ expiresInDays: 0 })).toContain('expiresInDays');
  await expect(createTokenFor(server.installation, EMAIL, { days: NaN })).rejects.toThrow('--days');
  for (let count = 0; count < TOKEN_LIMITS.perUser; count++)
    await createToken(server.installation.db, ownerId, server.clock.now);
  expect(await refusal({})).toContain('at most 50 tokens');
});
