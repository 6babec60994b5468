import { afterEach, beforeEach, expect, it } from 'vitest';
import { readConfig } from '../../config';
import { networkOf } from '../../http/clientAddress';
import { Browser, passMinutes } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import { addCustomer, EMAIL, NEW_PASSWORD, PASSWORD, signedInBrowser } from './testing';

let server;
beforeEach(async () => {
  server = await TestServer.start();
  await addCustomer(server, 'Customer', EMAIL);
});
afterEach(() => server.stop());

const statusOf = async (browser, password = PASSWORD, email = EMAIL) =>
  (await browser.signIn(email, password)).status;
const guess = (count, browserAt, email = EMAIL) =>
  Promise.all(Array.from({ length: count }, (_, at) => statusOf(browserAt(at), 'wrong', email)));
const tally = (statuses) => [401, 429].map((one) => statuses.filter((got) => got === one).length);

it('allows an address ten guesses at once, whether or not the account exists', async () => {
  for (const email of [EMAIL, 'nobody@customer.example'])
    expect(tally(await guess(13, () => new Browser(server), email))).toEqual([10, 3]);
  expect(await statusOf(new Browser(server), PASSWORD, ' ANA@customer.example')).toBe(429);
  expect(await statusOf(new Browser(server, '192.0.2.2'))).toBe(204);
  passMinutes(server, 16);
  expect(await statusOf(new Browser(server))).toBe(204);
});

it('counts no successful sign-in, and forgives no failure for one', async () => {
  await guess(9, () => new Browser(server));
  for (let count = 0; count < 25; count++) expect(await statusOf(new Browser(server))).toBe(204);
  expect(tally(await guess(2, () => new Browser(server)))).toEqual([1, 1]);
});

it('lets no stranger keep the owner out', async () => {
  const known = await signedInBrowser(server);
  await known.call('POST', 'auth/logout');
  expect(tally(await guess(22, (at) => new Browser(server, `198.51.100.${at}`)))).toEqual([20, 2]);
  expect(await statusOf(known)).toBe(204);

  const fresh = new Browser(server);
  expect(await statusOf(fresh)).toBe(429);
  await fresh.call('POST', 'user/reset/password', { email: EMAIL });
  const [, uid, token] = /uid=(\S+)&token=(\S+)/.exec((await server.mail()).at(-1).text);
  await fresh.call('PUT', 'user/reset/password', { uid, token, password: NEW_PASSWORD });
  expect(await statusOf(fresh, NEW_PASSWORD)).toBe(204);
});

it('limits one address over many accounts, and one known browser', async () => {
  const known = await signedInBrowser(server);
  for (let count = 0; count < 5; count++) {
    await addCustomer(server, `Customer ${count}`, `${count}@customer.example`);
    // Being known to Ana's account gives no allowance for the others.
    expect(tally(await guess(10, () => known, `${count}@customer.example`))).toEqual([10, 0]);
  }
  expect(await statusOf(new Browser(server))).toBe(429);
  expect(tally(await guess(11, () => known))).toEqual([10, 1]);
});

it.each([
  ['', '192.0.2.1'],
  ['1', '203.0.113.7'],
  ['2', '2001:db8::5'],
  ['5', '192.0.2.1'],
])('with %j trusted proxies, takes the address to be %s', async (proxies, address) => {
  await server.stop();
  server = await TestServer.start({ config: readConfig({ FARWATCH_TRUSTED_PROXIES: proxies }) });
  await addCustomer(server, 'Customer', EMAIL);
  const forwarded = { 'x-forwarded-for': '198.51.100.9, [2001:db8::5]:443, 203.0.113.7:50000' };
  const browser = new Browser(server, '::ffff:192.0.2.1', forwarded);
  await statusOf(browser);
  expect((await browser.call('GET', 'user/sessions')).body).toMatchObject([{ address }]);
});

it('counts an IPv6 network as one address', () => {
  expect(networkOf('2001:DB8::1')).toBe(networkOf('2001:0db8:0:0:ffff:1:2:3'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
});

it('audits sign-ins and failures without what was typed', async () => {
  const browser = new Browser(server);
  await statusOf(browser, EMAIL, PASSWORD);
  await statusOf(browser, 'a mistyped secret');
  await statusOf(browser);
  await browser.call('POST', 'auth/logout');
  const rows = await server.installation.db
    .selectFrom('audit_log')
    .selectAll()
    .where('action', 'like', 'sign%')
    .orderBy('id')
    .execute();
  expect(rows.map((row) => [row.action, row.subject, row.organisation_id, row.detail])).toEqual([
    ['signInFailed', 'Unknown account', null, 'From 192.0.2.1'],
    ['signInFailed', EMAIL, 2, 'Wrong password. From 192.0.2.1'],
    ['signedIn', EMAIL, 2, 'From 192.0.2.1'],
    ['signedOut', EMAIL, 2, 'From 192.0.2.1'],
  ]);
  expect(JSON.stringify(rows)).not.toMatch(/lantern|mistyped/);
});

it('tells of a sign-in from a new browser, in no words of its choosing', async () => {
  await statusOf(await signedInBrowser(server));
  expect(await server.mail()).toEqual([]);
  await statusOf(new Browser(server, '192.0.2.9', { 'user-agent': 'Firefox/1 lure.example' }));
  const [{ text }] = await server.mail();
  expect(text).toContain('Network address: 192.0.2.9\nBrowser: Firefox\n');
  expect(text).not.toContain('lure');
});

it('over TLS, sets and believes only cookies bound to the host', async () => {
  const browser = new Browser(server, '192.0.2.1', { 'x-forwarded-proto': 'https' });
  await statusOf(browser);
  expect(await browser.isSignedIn()).toBe(true);
  browser.cookies.set('farwatch_session', browser.cookies.get('__Host-farwatch_session'));
  expect(browser.cookies.delete('__Host-farwatch_session')).toBe(true);
  expect(await browser.isSignedIn()).toBe(false);
});
