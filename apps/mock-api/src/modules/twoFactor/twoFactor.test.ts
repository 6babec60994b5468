import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Browser, codeFor, passMinutes } from '../../testing/browser';
import { TestServer } from '../../testing/testServer';
import { addCustomer, EMAIL, mailSubjects, PASSWORD, signedInBrowser } from '../session/testing';
import { stepOfCode } from './otp';
import { resetTwoFactor } from './resetTwoFactor';

let server;
beforeEach(async () => {
  server = await TestServer.start();
  await addCustomer(server, 'Customer', EMAIL);
});
afterEach(() => server.stop());

const verify = (browser, code) => browser.call('POST', 'auth/totp', { code });
const outcomeOf = async (code) => {
  const { status, body } = await verify(await signedInBrowser(server), code);
  return body?.code ?? status;
};
const requireTwoFactor = () =>
  server.installation.db.updateTable('organisations').set({ requires_two_factor: 1 }).execute();

it("accepts the last six digits of RFC 6238's SHA-1 vectors", () => {
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  for (const [seconds, code] of [
    [59, '287082'],
    [1111111109, '081804'],
    [1111111111, '050471'],
    [1234567890, '005924'],
    [2000000000, '279037'],
    [20000000000, '353130'],
  ])
    expect(stepOfCode(secret, code, new Date(seconds * 1000))).toBe(Math.floor(seconds / 30));
});

describe('with two-factor on', () => {
  let owner, secret, recoveryCodes;
  beforeEach(async () => {
    owner = await signedInBrowser(server);
    ({ secret, recoveryCodes } = await owner.enrol());
    await server.mail();
  });

  it('a password opens nothing until the code follows', async () => {
    const browser = new Browser(server);
    expect((await browser.signIn(EMAIL, PASSWORD)).body).toEqual({ next: 'code' });
    browser.cookies.set('farwatch_session', browser.cookies.get('farwatch_challenge'));
    expect(await browser.isSignedIn()).toBe(false);
    expect((await browser.call('GET', 'auth/step')).body).toEqual({ next: 'code' });
    const spaced = codeFor(server, secret).replace(/.../, '$& ');
    expect((await verify(browser, spaced)).status).toBe(204);
    expect((await browser.call('GET', 'user/detail')).body.is_2fa_enabled).toBe(true);
  });

  it('a code opens nothing without a recent password', async () => {
    const late = await signedInBrowser(server);
    passMinutes(server, 11);
    for (const browser of [late, new Browser(server)]) {
      expect((await verify(browser, codeFor(server, secret))).body).toEqual({ next: 'password' });
      expect(await browser.isSignedIn()).toBe(false);
    }
  });

  it('allows one step of drift, and no code twice or out of order', async () => {
    const outcomes = [];
    for (const steps of [-2, 2, -1, 1, 1, 0])
      outcomes.push(await outcomeOf(codeFor(server, secret, steps)));
    expect(outcomes).toEqual(['WRONG_CODE', 'WRONG_CODE', 204, 204, 'USED_CODE', 'USED_CODE']);
    const warnings = (await mailSubjects(server)).filter((one) => one.includes('not your code'));
    expect(warnings).toHaveLength(1);
  });

  it('lets one of several simultaneous uses of a code win', async () => {
    for (const code of [codeFor(server, secret), recoveryCodes[0]]) {
      const outcomes = await Promise.all([code, code, code].map(outcomeOf));
      expect(outcomes.filter((outcome) => outcome === 204)).toHaveLength(1);
      passMinutes(server, 16);
    }
  });

  it('has ten recovery codes, stored as hashes, each good once', async () => {
    expect(new Set(recoveryCodes).size).toBe(10);
    expect(await outcomeOf(` ${recoveryCodes[3].toUpperCase()}\n`)).toBe(204);
    expect(await outcomeOf(recoveryCodes[3])).toBe('WRONG_CODE');
    const { body } = await owner.call('GET', 'authorization/device');
    expect(body.twoFactor.recoveryCodesLeft).toBe(9);
    expect(await mailSubjects(server)).toContain('A Farwatch recovery code was used');
    const stored = await server.storedText();
    expect(stored).toContain(EMAIL);
    for (const code of recoveryCodes) expect(stored).not.toMatch(RegExp(code.replace(/-/g, '-?')));
  });

  it('stops after five wrong codes, however often the password is given', async () => {
    for (const code of ['', 'abcdef', '12345', '١٢٣٤٥٦', '1234567'])
      expect(await outcomeOf(code)).toBe('WRONG_CODE');
    expect(await outcomeOf(codeFor(server, secret))).toBe('TOO_MANY_REQUESTS');
    passMinutes(server, 16);
    expect(await outcomeOf(codeFor(server, secret))).toBe(204);
  });

  it.each([
    ['DELETE', 'authorization/device'],
    ['POST', 'authorization/device/recovery_codes'],
    ['POST', 'user/registration/totp'],
  ])('%s %s needs the password and a code', async (method, path) => {
    const code = codeFor(server, secret);
    const attempt = async (proof) => (await owner.call(method, path, proof)).body?.code;
    expect(await attempt({ code })).toBe('WRONG_PASSWORD');
    expect(await attempt({ code, password: 'not the password' })).toBe('WRONG_PASSWORD');
    expect(await attempt({ password: PASSWORD })).toBe('WRONG_CODE');
    expect(await attempt({ code, password: PASSWORD })).toBeUndefined();
  });

  it('ends the old key and recovery codes when a new app is confirmed', async () => {
    const renewed = await owner.enrol({ password: PASSWORD, code: recoveryCodes[0] });
    expect(await outcomeOf(codeFor(server, secret))).toBe('WRONG_CODE');
    expect(await outcomeOf(recoveryCodes[1])).toBe('WRONG_CODE');
    expect(await outcomeOf(codeFor(server, renewed.secret))).toBe(204);
  });

  it('can be turned off, unless the organisation requires it', async () => {
    const proof = { password: PASSWORD, code: codeFor(server, secret) };
    expect((await owner.call('DELETE', 'authorization/device', proof)).status).toBe(204);
    expect(await mailSubjects(server)).toEqual(['Two-factor was turned off for Farwatch']);
    expect((await owner.signIn(EMAIL, PASSWORD)).status).toBe(204);
    await requireTwoFactor();
    const code = (await owner.enrol()).recoveryCodes[0];
    expect((await owner.call('DELETE', 'authorization/device', { ...proof, code })).status).toBe(
      409,
    );
  });

  it("an admin's reset ends sessions and waiting sign-ins", async () => {
    const waiting = await signedInBrowser(server);
    await resetTwoFactor(server.installation.db, 1);
    expect(await owner.isSignedIn()).toBe(false);
    expect((await verify(waiting, recoveryCodes[0])).body).toEqual({ next: 'password' });
  });
});

describe('enrolment', () => {
  it('survives a wrong code, and belongs to one user', async () => {
    await addCustomer(server, 'Other', 'bo@other.example');
    const [ana, bo] = [
      await signedInBrowser(server),
      await signedInBrowser(server, 'bo@other.example'),
    ];
    const { ticket, secret, uri } = (await ana.call('POST', 'user/registration/totp', {})).body;
    expect(uri).toMatch(
      `otpauth://totp/Farwatch:ana%40customer.example?issuer=Farwatch&secret=${secret}`,
    );
    const confirm = async (browser, code) =>
      (await browser.call('PUT', 'user/registration/totp', { ticket, code })).body;
    expect((await confirm(bo, codeFor(server, secret))).code).toBe('INVALID_LINK');
    expect((await confirm(ana, codeFor(server, secret, 5))).code).toBe('WRONG_CODE');
    expect((await confirm(ana, codeFor(server, secret))).recoveryCodes).toHaveLength(10);
    expect(await outcomeOf(codeFor(server, secret))).toBe('USED_CODE');
  });

  it('is forced on open sessions, and unlocks only the one that enrols', async () => {
    const [own, other] = [await signedInBrowser(server), await signedInBrowser(server)];
    passMinutes(server, 11);
    await requireTwoFactor();
    for (const [method, path] of [
      ['POST', 'graphql'],
      ['GET', 'user/permission'],
      ['PUT', 'user/password'],
      ['DELETE', 'authorization/device'],
    ])
      expect((await own.call(method, path)).body.code).toBe('TWO_FACTOR_REQUIRED');
    expect((await own.call('POST', 'user/registration/totp', {})).body.code).toBe('WRONG_PASSWORD');
    await own.enrol({ password: PASSWORD });
    expect([await own.isSignedIn(), await other.isSignedIn()]).toEqual([true, false]);
  });

  it('follows the password where it is required', async () => {
    await requireTwoFactor();
    const browser = new Browser(server);
    expect((await browser.signIn(EMAIL, PASSWORD)).body).toEqual({ next: 'enrolment' });
    expect(await browser.isSignedIn()).toBe(false);
    await browser.enrol();
    expect(await browser.isSignedIn()).toBe(true);
  });
});
