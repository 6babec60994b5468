import { describe, expect, it, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { ratePassword } from './passwords';
import { readUserAgent } from './userAgent';
import { displayNameOf } from './session';
import { signInMachine, type Credentials, type SignInStep } from './signInMachine';

it.each([
  ['Ada', 'Sample', 'Ada Sample'],
  ['Ada', 'None', 'Ada'],
  ['null', 'None', 'ada@vendor.example'],
  [null, ' ', 'ada@vendor.example'],
  ['Nonette', 'Annulla', 'Nonette Annulla'],
])('shows the names %j and %j as %s', (firstName, surname, shown) => {
  expect(displayNameOf({ firstName, surname, email: 'ada@vendor.example' })).toBe(shown);
});

describe('signing in', () => {
  function start(resumedAt?: SignInStep) {
    const authenticate = vi.fn<(credentials: Credentials) => Promise<SignInStep>>(
      async () => 'done',
    );
    const verify = vi.fn<(code: string) => Promise<SignInStep>>(async () => 'done');
    const enter = vi.fn();
    const actor = createActor(
      signInMachine.provide({
        actors: {
          authenticate: fromPromise(({ input }) => authenticate(input)),
          verify: fromPromise(({ input }) => verify(input)),
          resume: fromPromise(async () => resumedAt ?? 'password'),
        },
        actions: { enter },
      }),
      { input: { isResuming: resumedAt !== undefined } },
    ).start();
    const submit = (credentials: Credentials) => actor.send({ type: 'submit', credentials });
    const settled = () =>
      waitFor(actor, (state) => !['submitting', 'verifying', 'resuming'].includes(state.value));
    return { actor, verify, authenticate, enter, submit, settled };
  }

  it('names empty fields without asking the server', async () => {
    const { submit, settled, authenticate } = start();
    submit({ email: ' ', password: '' });
    expect((await settled()).context.missing).toEqual(['email', 'password']);
    expect(authenticate).not.toHaveBeenCalled();
  });

  it('trims the email but not the password, and sends a double submit once', async () => {
    const { submit, settled, authenticate, enter } = start();
    submit({ email: ' ada@vendor.example ', password: ' phrase ' });
    submit({ email: 'ada@vendor.example' });
    await settled();
    expect(authenticate.mock.calls).toEqual([
      [{ email: 'ada@vendor.example', password: ' phrase ' }],
    ]);
    expect(enter).toHaveBeenCalledOnce();
  });

  it('keeps the reason for a refusal until the next attempt', async () => {
    const { submit, settled, authenticate, enter } = start();
    authenticate.mockRejectedValueOnce('refused');
    submit({ email: 'ada@vendor.example', password: 'wrong' });
    expect((await settled()).context.failure).toBe('refused');
    expect(enter).not.toHaveBeenCalled();
    submit({ email: 'ada@vendor.example' });
    expect(await settled()).toMatchObject({ value: 'signedIn', context: { failure: null } });
  });

  it('enters only after the code, and keeps asking after a wrong one', async () => {
    const { actor, submit, settled, authenticate, verify, enter } = start();
    authenticate.mockResolvedValueOnce('code');
    verify.mockRejectedValueOnce('wrong');
    submit({ email: 'ada@vendor.example', password: 'a secret phrase' });
    expect((await settled()).value).toBe('awaitingCode');
    actor.send({ type: 'verify', code: '123456' });
    expect(await settled()).toMatchObject({ value: 'awaitingCode', context: { failure: 'wrong' } });
    expect(JSON.stringify(actor.getSnapshot().context)).not.toMatch(/secret|123456/);
    expect(enter).not.toHaveBeenCalled();
    actor.send({ type: 'verify', code: '654321' });
    expect((await settled()).value).toBe('signedIn');
  });

  it('asks for the password again when the code comes too late', async () => {
    const { actor, settled, verify } = start('code');
    await settled();
    verify.mockResolvedValueOnce('password');
    actor.send({ type: 'verify', code: '123456' });
    expect(await settled()).toMatchObject({ value: 'editing', context: { hasLapsed: true } });
  });

  it('cannot be cancelled out of a required enrolment', async () => {
    const { actor, settled, enter } = start('enrolment');
    await settled();
    actor.send({ type: 'cancel' });
    expect(actor.getSnapshot().value).toBe('enrolling');
    actor.send({ type: 'enrolled' });
    expect(enter).toHaveBeenCalledOnce();
  });
});

it.each([
  ['eleven char', 'tooShort'],
  ['🔑🗝🔒🔓🔐🔏', 'tooShort'],
  ['aaaaaaaaaaaa', 'patterned'],
  ['123456789012', 'patterned'],
  ['Abc123abc123', 'patterned'],
  ['ponmlkjihgfe', 'patterned'],
  ['twelve chars', 'fair'],
  ['lantern over the quay', 'strong'],
  ['ab'.repeat(64) + 'c', 'tooLong'],
])('rates the password %.24s as %s', (password, rating) => {
  expect(ratePassword(password)).toBe(rating);
});

it.each([
  ['Mozilla/5.0 (Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0', 'Edge', 'Windows'],
  ['Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36', 'Chrome', 'Android'],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1', 'Safari', 'iOS'],
  ['Visit https://lure.example', null, null],
])('reads the user agent %s', (userAgent, browser, system) => {
  expect(readUserAgent(userAgent)).toEqual({ browser, system });
});
