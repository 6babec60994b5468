import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Browser, passMinutes } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import { issueLink } from '../accounts/links';
import { addCustomer, EMAIL, NEW_PASSWORD } from '../session/testing';
import { issueSetupLink } from './setupLinks';

let server;
beforeEach(async () => {
  server = await TestServer.start();
  await addCustomer(server, 'Customer', EMAIL);
});
afterEach(() => server.stop());

const ACCOUNT = { firstName: ' Ana ', surname: 'Sample', password: NEW_PASSWORD };
const change = (table, values) => server.installation.db.updateTable(table).set(values).execute();

describe('an invitation', () => {
  async function invite() {
    const path = await issueLink(server.installation.db, 1, 'invitation', server.clock.now);
    const [uid, token] = path.split('/').slice(2);
    return { uid, token };
  }
  const register = (link, browser = new Browser(server)) =>
    browser.call('POST', 'user/registration', { ...link, ...ACCOUNT });
  beforeEach(() => change('users', { password_hash: null, invited_at: '2026-06-15' }));

  it('registers and signs in, once', async () => {
    const [link, browser] = [await invite(), new Browser(server)];
    expect((await browser.signIn(EMAIL, '')).status).toBe(401);
    passMinutes(server, 72 * 60 - 1);
    expect((await browser.call('POST', 'user/registration/check', link)).body).toMatchObject({
      email: EMAIL,
      organisationName: 'Customer',
    });
    const replies = await Promise.all([register(link, browser), register(link, browser)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 400]);
    expect((await browser.call('GET', 'user/detail')).body.first_name).toBe('Ana');
    expect((await new Browser(server).signIn(EMAIL, NEW_PASSWORD)).status).toBe(204);
    expect((await register(await invite())).body.code).toBe('INVALID_LINK');
  });

  it.each([
    ['after 72 hours', () => passMinutes(server, 72 * 60)],
    ['once it is sent again', invite],
    ['for a disabled user', () => change('users', { is_active: 0 })],
    ['in a suspended organisation', () => change('organisations', { status: 'suspended' })],
  ])('is refused %s', async (_when, happen) => {
    const link = await invite();
    await happen();
    expect((await register(link)).body.code).toBe('INVALID_LINK');
  });

  it('goes on to two-factor where that is required', async () => {
    await change('organisations', { requires_two_factor: 1 });
    const browser = new Browser(server);
    expect((await register(await invite(), browser)).body).toEqual({ next: 'enrolment' });
    expect(await browser.isSignedIn()).toBe(false);
    await browser.enrol();
    expect(await browser.isSignedIn()).toBe(true);
  });
});

describe('the link for the first admin', () => {
  const issue = async () =>
    (await issueSetupLink(server.installation.db, server.clock.now))?.split('/')[2];
  const setUp = (token, email, browser = new Browser(server)) =>
    browser.call('POST', 'setup', { token, email, ...ACCOUNT });

  it('makes one admin, however many servers printed one', async () => {
    const [tokens, browser] = [[await issue(), await issue()], new Browser(server)];
    expect((await setUp('guess', 'a@vendor.example')).body.code).toBe('INVALID_LINK');
    expect((await setUp(tokens[0], 'no address')).body.message).toMatch('not an e-mail address');
    const replies = await Promise.all(
      tokens.map((token, at) => setUp(token, `Admin${at}@vendor.example`, browser)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 400]);
    expect((await browser.call('GET', 'user/permission')).body.data[0].role).toBe('GLBADM');
    expect(await issue()).toBeUndefined();
  });

  it.each([
    ['after a day', () => passMinutes(server, 24 * 60)],
    ['once an admin is added some other way', () => server.caller('GLBADM')],
  ])('is refused %s', async (_when, happen) => {
    const token = await issue();
    await happen();
    expect((await setUp(token, 'a@vendor.example')).body.code).toBe('INVALID_LINK');
  });
});
