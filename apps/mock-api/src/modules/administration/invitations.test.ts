import { afterEach, beforeEach, expect, it } from 'vitest';
import { Browser, passMinutes } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import { mailedLink, outcomesOf, post, register, takeOn, userNamed } from './testing';

let server, admin, acme;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  acme = await takeOn(admin, 'acme', { allowedDomains: ['acme.example', '@BÜCHER.example'] });
});
afterEach(() => server.stop());

const update = (fields) => post(admin, 'organisation/update', { organisationId: acme, ...fields });
const actOn = async (path, email, more) =>
  post(admin, `user/${path}`, { userId: (await userNamed(admin, email)).userId, ...more });

it('leads from a pasted name through the mailed link to a signed-in consumer', async () => {
  await outcomesOf(admin, acme, 'Specimen, Bo <Bo@Acme.example>');
  expect(await userNamed(admin, 'bo@acme.example')).toMatchObject({
    userName: 'Bo Specimen',
    status: 'invited',
  });
  const browser = new Browser(server);
  await register(browser, await mailedLink(server));
  expect((await browser.call('GET', 'user/detail')).body.organisation_name).toBe('acme');
  expect(await userNamed(admin, 'bo@acme.example')).toMatchObject({
    status: 'active',
    role: 'CNTNT',
  });
  expect((await actOn('invitation/resend', 'bo@acme.example')).status).toBe(409);
  expect((await actOn('invitation/revoke', 'bo@acme.example')).status).toBe(409);
});

it('answers for each entry, and mails only those invited', async () => {
  const other = await takeOn(admin, 'other', { allowedDomains: ['acme.example'] });
  await outcomesOf(admin, other, 'taken@acme.example');
  await outcomesOf(admin, acme, 'early@acme.example');
  await server.mail();
  const expected = {
    'a@acme.example': 'invited',
    'A@ACME.example': 'repeated',
    'b@xn--bcher-kva.example': 'invited',
    'c@sub.acme.example': 'domainNotAllowed',
    'd@acme.example.other.example': 'domainNotAllowed',
    'e%other.example@acme.example': 'notAnAddress',
    'f.acme.example': 'notAnAddress',
    'early@acme.example': 'alreadyInvited',
    'taken@acme.example': 'unavailable',
  };
  expect(await outcomesOf(admin, acme, Object.keys(expected).join('\n'))).toEqual(
    Object.values(expected),
  );
  expect(await server.mail()).toHaveLength(2);
});

it('refuses an empty list and one that is too long, inviting no one', async () => {
  const long = Array.from({ length: 201 }, (_, n) => `u${n}@acme.example`).join();
  for (const text of [' \n', long]) {
    const { body } = await post(admin, 'user/invitation', { organisationId: acme, text });
    expect(body.message).toMatch(/Invite 1 to 200 people/);
  }
  expect(await server.mail()).toEqual([]);
});

it('keeps the account limit under concurrent invitations', async () => {
  await update({ accountsAllowed: 3 });
  const lists = Array.from({ length: 8 }, (_, n) => `a${n}@acme.example, b${n}@acme.example`);
  const outcomes = (await Promise.all(lists.map((text) => outcomesOf(admin, acme, text)))).flat();
  expect(outcomes.filter((one) => one === 'invited')).toHaveLength(3);
  expect(outcomes.filter((one) => one === 'limitReached')).toHaveLength(13);
  expect(await server.mail()).toHaveLength(3);
  expect((await update({ accountsAllowed: 2 })).body.message).toMatch(/below the 3 in use/);
});

it("frees a disabled user's account, and needs one to enable them", async () => {
  const { email } = await server.caller('CNTNT', 'acme');
  await update({ accountsAllowed: 1 });
  await actOn('activate', email, { isActive: false });
  expect(await outcomesOf(admin, acme, 'a@acme.example')).toEqual(['invited']);
  expect((await actOn('activate', email, { isActive: true })).body.message).toMatch(/no free/);
  await actOn('invitation/revoke', 'a@acme.example');
  expect((await actOn('activate', email, { isActive: true })).status).toBe(204);
});

it('ends the old link on resending, and the last on revoking', async () => {
  const statusOf = async (link) =>
    (await new Browser(server).call('POST', 'user/registration/check', link)).status;
  await outcomesOf(admin, acme, 'a@acme.example');
  const first = await mailedLink(server);
  await actOn('invitation/resend', 'a@acme.example');
  expect(await statusOf(first)).not.toBe(200);
  const second = await mailedLink(server);
  expect(await statusOf(second)).toBe(200);
  await actOn('invitation/revoke', 'a@acme.example');
  expect(await statusOf(second)).not.toBe(200);
});

it('shows an invitation as expired after 72 hours, and limits resending', async () => {
  await outcomesOf(admin, acme, 'a@acme.example');
  await server.mail();
  passMinutes(server, 72 * 60);
  expect((await userNamed(admin, 'a@acme.example')).status).toBe('invitationExpired');
  const statuses = [];
  while (statuses.length < 6)
    statuses.push((await actOn('invitation/resend', 'a@acme.example')).status);
  expect(statuses).toEqual([204, 204, 204, 204, 204, 429]);
  expect(await server.mail()).toHaveLength(1);
});

it('does not resend to a domain that is no longer allowed', async () => {
  await outcomesOf(admin, acme, 'a@acme.example');
  await update({ allowedDomains: ['new.example'] });
  expect((await actOn('invitation/resend', 'a@acme.example')).body.message).toMatch(/no longer/);
});
