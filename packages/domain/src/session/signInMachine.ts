import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { SignInStep } from './signInSteps';

/** A sample account has no password. */
export type Credentials = { email: string; password: string } | { email: string };

type SignInEvent =
  | { type: 'submit'; credentials: Credentials }
  | { type: 'verify'; code: string }
  | { type: 'cancel' }
  | { type: 'enrolled' };

export interface SignInContext {
  readonly step: SignInStep | 'unknown';
  readonly missing: readonly ('email' | 'password')[];
  /** Why the last attempt was turned down. */
  readonly failure: unknown;
  /** The code came too late, so the password is asked for again. */
  readonly hasLapsed: boolean;
}

function missingFrom(credentials: Credentials): SignInContext['missing'] {
  const hasNoPassword = 'password' in credentials && credentials.password === '';
  return [
    ...(credentials.email.trim() === '' ? (['email'] as const) : []),
    ...(hasNoPassword ? (['password'] as const) : []),
  ];
}

const unprovided = <Input>(name: string) =>
  fromPromise<SignInStep, Input>(() =>
    Promise.reject(new Error(`The sign-in machine was given no \`${name}\`.`)),
  );

/**
 * The host provides the three calls and `enter`. With `isResuming` it first asks how far sign-in
 * has come, as after a reload. Neither password nor code enters the context.
 */
export const signInMachine = setup({
  types: {} as {
    context: SignInContext;
    events: SignInEvent;
    input: { isResuming: boolean } | undefined;
  },
  actors: {
    resume: unprovided<undefined>('resume'),
    authenticate: unprovided<Credentials>('authenticate'),
    verify: unprovided<string>('verify'),
  },
  actions: {
    enter: () => {},
    forgetFailure: assign({ missing: [], failure: null, hasLapsed: false }),
  },
}).createMachine({
  id: 'signIn',
  context: ({ input }) => ({
    step: input?.isResuming ? 'unknown' : 'password',
    missing: [],
    failure: null,
    hasLapsed: false,
  }),
  initial: 'choosing',
  states: {
    choosing: {
      always: [
        { guard: ({ context }) => context.step === 'unknown', target: 'resuming' },
        { guard: ({ context }) => context.step === 'code', target: 'awaitingCode' },
        { guard: ({ context }) => context.step === 'enrolment', target: 'enrolling' },
        { guard: ({ context }) => context.step === 'done', target: 'signedIn' },
        { target: 'editing' },
      ],
    },
    resuming: {
      invoke: {
        src: 'resume',
        onDone: { target: 'choosing', actions: assign({ step: ({ event }) => event.output }) },
        onError: {
          target: 'editing',
          actions: assign({ step: 'password', failure: ({ event }) => event.error }),
        },
      },
    },
    editing: {
      on: {
        submit: [
          {
            guard: ({ event }) => missingFrom(event.credentials).length > 0,
            actions: [
              'forgetFailure',
              assign({ missing: ({ event }) => missingFrom(event.credentials) }),
            ],
          },
          { target: 'submitting', actions: 'forgetFailure' },
        ],
      },
    },
    submitting: {
      invoke: {
        src: 'authenticate',
        input({ event }) {
          assertEvent(event, 'submit');
          return { ...event.credentials, email: event.credentials.email.trim() };
        },
        onDone: { target: 'choosing', actions: assign({ step: ({ event }) => event.output }) },
        onError: { target: 'editing', actions: assign({ failure: ({ event }) => event.error }) },
      },
    },
    awaitingCode: {
      on: {
        verify: { target: 'verifying', actions: 'forgetFailure' },
        cancel: { target: 'editing', actions: ['forgetFailure', assign({ step: 'password' })] },
      },
    },
    verifying: {
      invoke: {
        src: 'verify',
        input({ event }) {
          assertEvent(event, 'verify');
          return event.code;
        },
        onDone: {
          target: 'choosing',
          actions: assign(({ event: { output } }) => ({
            step: output,
            hasLapsed: output === 'password',
          })),
        },
        onError: {
          target: 'awaitingCode',
          actions: assign({ failure: ({ event }) => event.error }),
        },
      },
    },
    enrolling: { on: { enrolled: { target: 'signedIn', actions: assign({ step: 'done' }) } } },
    signedIn: { type: 'final', entry: 'enter' },
  },
});
