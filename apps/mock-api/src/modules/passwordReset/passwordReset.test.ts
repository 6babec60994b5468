import { afterEach, beforeEach, expect, it } from 'vitest';
import { Browser, passMinutes } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import {
  addCustomer,
  EMAIL,
  mailSubjects,
  NEW_PASSWORD,
  PASSWORD,
  signedInBrowser,
} from '../session/testing';

let server;
beforeEach(async () => {
  server = await TestServer.start();
  await addCustomer(server, 'Customer', EMAIL);
});
afterEach(() => server.stop());

const ask = (email, browser = new Browser(server)) =>
  browser.call('POST', 'user/reset/password', { email });
async function mailedLink() {
  await ask(EMAIL);
  const [, uid, token] = /uid=(\S+)&token=(\S+)/.exec((await server.mail()).at(-1).text);
  return { uid, token };
}
async function reset(link, password = NEW_PASSWORD, browser = new Browser(server)) {
  const { status, body } = await browser.call('PUT', 'user/reset/password', { ...link, password });
  return body?.code ?? status;
}

it('answers alike for any address, and mails only an open, registered account', async () => {
  const { db } = server.installation;
  await addCustomer(server, 'Disabled', 'off@customer.example');
  await addCustomer(server, 'Invited', 'new@customer.example');
  await db.updateTable('users').set({ is_active: 0 }).where('id', '=', 2).execute();
  await db.updateTable('users').set({ invited_at: '2026-06-15' }).where('id', '=', 3).execute();
  const misled = new Browser(server, '192.0.2.1', {
    host: 'lure.example',
    'x-forwarded-host': 'lure.example',
  });
  for (const name of ['Ana', 'off', 'new', 'nobody'])
    expect(await ask(`${name}@customer.example`, misled)).toEqual({ status: 204, body: null });
  expect(await server.mail()).toMatchObject([
    { to: EMAIL, text: expect.stringContaining('\nhttp://127.0.0.1:3000/reset/password?uid=') },
  ]);
});

it('limits requests for an address, known or not, and from an address', async () => {
  const refused = async (emails) =>
    (await Promise.all(emails.map((email) => ask(email)))).filter(({ status }) => status === 429);
  expect(await refused(Array(4).fill(EMAIL))).toHaveLength(1);
  expect(await refused(Array(4).fill('nobody@customer.example'))).toHaveLength(1);
  expect(await refused(Array.from({ length: 14 }, (_, at) => `${at}@a.example`))).toHaveLength(2);
});

it('sets the password once, ends every session and signs no one in', async () => {
  const [own, other] = [await signedInBrowser(server), await signedInBrowser(server)];
  const link = await mailedLink();
  expect((await own.call('POST', 'user/reset/password/check', link)).body.email).toBe(EMAIL);
  expect(await reset(link, 'password1234')).toBe('COMMON_PASSWORD');
  const outcomes = await Promise.all([1, 2].map(() => reset(link, NEW_PASSWORD, own)));
  expect(outcomes.sort()).toEqual([204, 'INVALID_LINK']);
  expect([await own.isSignedIn(), await other.isSignedIn()]).toEqual([false, false]);
  expect(await mailSubjects(server)).toEqual(['Your Farwatch password was reset']);
  expect((await own.signIn(EMAIL, PASSWORD)).status).toBe(401);
  expect((await own.signIn(EMAIL, NEW_PASSWORD)).status).toBe(204);
});

it('refuses a link that is replaced, an hour old, altered or of another kind', async () => {
  const [older, link] = [await mailedLink(), await mailedLink()];
  expect(await reset(older)).toBe('INVALID_LINK');
  expect(await reset({ ...link, uid: 'AAAA' })).toBe('INVALID_LINK');
  const check = async (path) =>
    (await new Browser(server).call('POST', `user/${path}/check`, link)).status;
  passMinutes(server, 59);
  expect([await check('reset/password'), await check('registration')]).toEqual([200, 400]);
  passMinutes(server, 1);
  expect(await reset(link)).toBe('INVALID_LINK');
});

it('leaves two-factor on, and ends sign-ins that wait for a code', async () => {
  const { recoveryCodes } = await (await signedInBrowser(server)).enrol();
  const waiting = await signedInBrowser(server);
  await reset(await mailedLink());
  const late = await waiting.call('POST', 'auth/totp', { code: recoveryCodes[0] });
  expect(late.body).toEqual({ next: 'password' });
  expect((await waiting.signIn(EMAIL, NEW_PASSWORD)).body).toEqual({ next: 'code' });
});
