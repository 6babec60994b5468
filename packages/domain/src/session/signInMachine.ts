import { assign, fromPromise, setup } from 'xstate';

/** A sample account has no password. */
export type Credentials = { email: string; password: string } | { email: string };

export interface SignInContext {
  readonly missing: readonly ('email' | 'password')[];
  /** Why the last attempt was turned down. */
  readonly failure: unknown;
}

function missingFrom(credentials: Credentials): SignInContext['missing'] {
  const hasNoPassword = 'password' in credentials && credentials.password === '';
  return [
    ...(credentials.email.trim() === '' ? (['email'] as const) : []),
    ...(hasNoPassword ? (['password'] as const) : []),
  ];
}

/** The host provides `authenticate` and `enter`. The password never enters the context. */
export const signInMachine = setup({
  types: {} as { context: SignInContext; events: { type: 'submit'; credentials: Credentials } },
  actors: {
    authenticate: fromPromise<unknown, Credentials>(() =>
      Promise.reject(new Error('The sign-in machine was given no `authenticate`.')),
    ),
  },
  actions: { enter: () => {} },
}).createMachine({
  id: 'signIn',
  context: { missing: [], failure: null },
  initial: 'editing',
  states: {
    editing: {
      on: {
        submit: [
          {
            guard: ({ event }) => missingFrom(event.credentials).length > 0,
            actions: assign({
              missing: ({ event }) => missingFrom(event.credentials),
              failure: null,
            }),
          },
          { target: 'submitting', actions: assign({ missing: [], failure: null }) },
        ],
      },
    },
    submitting: {
      invoke: {
        src: 'authenticate',
        input: ({ event: { credentials } }) => ({
          ...credentials,
          email: credentials.email.trim(),
        }),
        onDone: 'signedIn',
        onError: { target: 'editing', actions: assign({ failure: ({ event }) => event.error }) },
      },
    },
    signedIn: { type: 'final', entry: 'enter' },
  },
});
