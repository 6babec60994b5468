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

const PROOF = { password: PASSWORD };
const sessionsOf = async (browser) => (await browser.call('GET', 'user/sessions')).body;

it('changes the fields given, and nothing that belongs to an admin', async () => {
  const browser = await signedInBrowser(server);
  const save = (change) => browser.call('PUT', 'user/profile', change);
  await save({
    firstName: '<b>Ana</b>\r\nBcc: \u202ex\ud800',
    surname: 'דוח',
    email: 'x@a.example',
  });
  await save({ language: 'en-us', groups: ['Account Management'] });
  expect((await browser.call('GET', 'user/detail')).body).toMatchObject({
    first_name: '<b>Ana</b> Bcc: x',
    surname: 'דוח',
    email: EMAIL,
    language: 'en-US',
  });
  expect((await browser.call('GET', 'user/permission')).body.data[0].role).toBe('CNTNT');
  for (const [change, cause] of [
    [{ language: '../x' }, 'not a language tag'],
    [{ surname: 'x'.repeat(101) }, 'surname'],
    [{}, 'Give a firstName'],
  ])
    expect((await save(change)).body.message).toContain(cause);
});

it('a new password ends other sessions, and copies of this one', async () => {
  const [own, other, copy] = [
    await signedInBrowser(server),
    await signedInBrowser(server),
    new Browser(server),
  ];
  copy.cookies.set('farwatch_session', own.cookies.get('farwatch_session'));
  expect(await copy.isSignedIn()).toBe(true);
  await server.mail();
  const change = { ...PROOF, newPassword: NEW_PASSWORD };
  expect((await own.call('PUT', 'user/password', change)).status).toBe(204);
  expect(await Promise.all([own, other, copy].map((one) => one.isSignedIn()))).toEqual([
    true,
    false,
    false,
  ]);
  expect(await mailSubjects(server)).toEqual(['Your Farwatch password was changed']);
  expect((await other.signIn(EMAIL, NEW_PASSWORD)).status).toBe(204);
});

it('a session cannot be used to guess the password', async () => {
  const browser = await signedInBrowser(server);
  const codes = [];
  for (const password of [undefined, 'a', 'b', 'c', 'd', 'e', PASSWORD]) {
    const change = { password, newPassword: NEW_PASSWORD };
    codes.push((await browser.call('PUT', 'user/password', change)).body.code);
  }
  expect(codes).toEqual([...Array(6).fill('WRONG_PASSWORD'), 'TOO_MANY_REQUESTS']);
});

it('lists live sessions, and ends one or all the others', async () => {
  await signedInBrowser(server);
  passMinutes(server, 61);
  const browsers = [];
  for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) {
    browsers.push(new Browser(server, address));
    await browsers.at(-1).signIn(EMAIL, PASSWORD);
  }
  const [own] = browsers;
  const states = () => Promise.all(browsers.map((one) => one.isSignedIn()));
  const listed = await sessionsOf(own);
  expect(listed).toMatchObject([
    { isCurrent: true, address: '192.0.2.1' },
    { isCurrent: false },
    { isCurrent: false },
  ]);
  const second = `user/sessions/${listed.find(({ address }) => address === '192.0.2.2').id}`;
  for (const path of [second, 'user/sessions'])
    expect((await own.call('DELETE', path, {})).body.code).toBe('WRONG_PASSWORD');
  await own.call('DELETE', second, PROOF);
  expect(await states()).toEqual([true, false, true]);
  await own.call('DELETE', 'user/sessions', PROOF);
  expect(await states()).toEqual([true, false, false]);
});

it("shows and ends nothing of another customer's", async () => {
  await addCustomer(server, 'Other', 'bo@other.example');
  const bo = await signedInBrowser(server, 'bo@other.example');
  const replies = () =>
    Promise.all(['user/sessions', 'authorization/device'].map((path) => bo.call('GET', path)));
  const before = await replies();
  const { now } = server.clock;
  const ana = await signedInBrowser(server);
  await ana.enrol();
  server.clock.now = now;
  expect(await replies()).toEqual(before);
  const [{ id }] = await sessionsOf(ana);
  expect((await bo.call('DELETE', `user/sessions/${id}`, PROOF)).status).toBe(404);
  await bo.call('DELETE', 'user/sessions', PROOF);
  expect(await ana.isSignedIn()).toBe(true);
});
