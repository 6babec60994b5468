import { assign, fromCallback, setup } from 'xstate';
import type { AiAnswer, AiDraft } from './answer';

const AI_WAITS = { slowMs: 10_000, mostMs: 60_000 } as const;

export interface AiQuestion {
  readonly question: string;
  /** Asks for quotations even where there is a model. */
  readonly isQuotedOnly: boolean;
}

export interface AiSearchContext extends AiQuestion {
  /** Null while it is pending. */
  readonly consent: boolean | null;
  readonly draft: AiDraft | null;
  readonly answer: AiAnswer | null;
  readonly failure: unknown;
}

export type AiSearchEvent =
  /** `known` is an earlier answer to the same question, which is shown without asking again. */
  | { type: 'asked'; question: string; known?: AiAnswer }
  | { type: 'retried'; isQuotedOnly: boolean }
  | { type: 'cleared' }
  | { type: 'consentChanged'; consent: boolean | null }
  | { type: 'progressed'; draft: AiDraft }
  | { type: 'answered'; answer: AiAnswer }
  | { type: 'failed'; failure: unknown };

const NOTHING_YET = { draft: null, answer: null, failure: null, isQuotedOnly: false };

function isGatewayFailure(failure: unknown): boolean {
  const status = (failure as { status?: unknown } | null | undefined)?.status;
  return status === 502 || status === 504;
}

/**
 * The host provides `service`, which sends back `progressed`, `answered` or `failed`, and the
 * actions `remember` and `announceFallback`.
 */
export const aiSearchMachine = setup({
  types: {} as {
    context: AiSearchContext;
    events: AiSearchEvent;
    input: Pick<AiSearchContext, 'consent'>;
  },
  actors: {
    service: fromCallback<AiSearchEvent, AiQuestion>(() => {
      throw new Error('The AI search machine was given no `service`.');
    }),
  },
  actions: {
    remember: (_, _search: { question: string }) => {},
    announceFallback: () => {},
  },
  guards: { hasConsent: ({ context }) => context.consent === true },
}).createMachine({
  id: 'aiSearch',
  context: ({ input }) => ({ ...NOTHING_YET, question: '', consent: input.consent }),
  initial: 'idle',
  on: {
    asked: {
      guard: ({ event }) => event.question.trim() !== '',
      target: '.held',
      reenter: true,
      actions: assign(({ event }) => ({
        ...NOTHING_YET,
        question: event.question.trim(),
        answer: event.known ?? null,
      })),
    },
    cleared: { target: '.idle', actions: assign({ ...NOTHING_YET, question: '' }) },
    consentChanged: [
      {
        guard: ({ context, event }) => context.consent === true && event.consent !== true,
        target: '.idle',
        actions: assign(({ event }) => ({ ...NOTHING_YET, question: '', consent: event.consent })),
      },
      { actions: assign({ consent: ({ event }) => event.consent }) },
    ],
  },
  states: {
    idle: {},
    /** The question is kept, and goes nowhere until there is consent. */
    held: {
      always: [
        {
          guard: ({ context }) => context.consent === true && context.answer !== null,
          target: 'answered',
        },
        {
          guard: 'hasConsent',
          target: 'searching',
          actions: { type: 'remember', params: ({ context: { question } }) => ({ question }) },
        },
      ],
    },
    searching: {
      invoke: {
        src: 'service',
        input: ({ context: { question, isQuotedOnly } }) => ({ question, isQuotedOnly }),
      },
      exit: assign({ draft: null }),
      initial: 'prompt',
      states: { prompt: { after: { [AI_WAITS.slowMs]: 'slow' } }, slow: {} },
      after: { [AI_WAITS.mostMs]: 'fallback' },
      on: {
        asked: {},
        progressed: { actions: assign({ draft: ({ event }) => event.draft }) },
        answered: { target: 'answered', actions: assign({ answer: ({ event }) => event.answer }) },
        failed: [
          { guard: ({ event }) => isGatewayFailure(event.failure), target: 'fallback' },
          { target: 'failed', actions: assign({ failure: ({ event }) => event.failure }) },
        ],
      },
    },
    answered: {},
    fallback: {
      entry: 'announceFallback',
      on: {
        retried: {
          target: 'searching',
          actions: assign({ isQuotedOnly: ({ event }) => event.isQuotedOnly }),
        },
      },
    },
    failed: { on: { retried: { target: 'searching', actions: assign({ failure: null }) } } },
  },
});
