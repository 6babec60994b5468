import { describe, expect, it, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { displayNameOf } from './session';
import { signInMachine, type Credentials } from './signInMachine';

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
  function start() {
    const authenticate = vi.fn<(credentials: Credentials) => Promise<unknown>>(async () => {});
    const enter = vi.fn();
    const actor = createActor(
      signInMachine.provide({
        actors: { authenticate: fromPromise(({ input }) => authenticate(input)) },
        actions: { enter },
      }),
    ).start();
    const submit = (credentials: Credentials) => actor.send({ type: 'submit', credentials });
    const settled = () => waitFor(actor, (state) => !state.matches('submitting'));
    return { authenticate, enter, submit, settled };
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
});
