import { assign, fromPromise, setup } from 'xstate';

export interface SubmissionContext {
  /** How often a send was stopped for the form's problems. They are shown from the first on. */
  readonly refusals: number;
  /** Why the last send failed. */
  readonly failure: unknown;
}

/** The host keeps the draft, and provides `send`, which gives an id, and `finish`. */
export const submissionMachine = setup({
  types: {} as { context: SubmissionContext; events: { type: 'submit'; isValid: boolean } },
  actors: {
    send: fromPromise<string>(() =>
      Promise.reject(new Error('The submission machine was given no `send`.')),
    ),
  },
  actions: { finish: (_, _sent: { id: string }) => {} },
}).createMachine({
  id: 'submission',
  context: { refusals: 0, failure: null },
  initial: 'editing',
  states: {
    editing: {
      on: {
        submit: [
          {
            guard: ({ event }) => event.isValid,
            target: 'sending',
            actions: assign({ failure: null }),
          },
          { actions: assign({ refusals: ({ context }) => context.refusals + 1, failure: null }) },
        ],
      },
    },
    sending: {
      invoke: {
        src: 'send',
        onDone: {
          target: 'sent',
          actions: { type: 'finish', params: ({ event }) => ({ id: event.output }) },
        },
        onError: { target: 'editing', actions: assign({ failure: ({ event }) => event.error }) },
      },
    },
    sent: { type: 'final' },
  },
});
