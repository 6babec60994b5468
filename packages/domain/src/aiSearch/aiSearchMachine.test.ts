import { expect, test } from 'vitest';
import { createActor, fromCallback, SimulatedClock } from 'xstate';
import { aiSearchMachine, type AiQuestion, type AiSearchEvent } from './aiSearchMachine';
import type { AiAnswer } from './answer';

const answer = { refId: 'one', statements: [], references: [] } as unknown as AiAnswer;

function start(consent: boolean | null) {
  const clock = new SimulatedClock();
  const seen = { calls: [] as AiQuestion[], remembered: [] as string[], stopped: 0, toasts: 0 };
  const machine = aiSearchMachine.provide({
    actors: {
      service: fromCallback<AiSearchEvent, AiQuestion>(({ input }) => {
        seen.calls.push(input);
        return () => seen.stopped++;
      }),
    },
    actions: {
      remember: (_, { question }) => void seen.remembered.push(question),
      announceFallback: () => void seen.toasts++,
    },
  });
  const actor = createActor(machine, { clock, input: { consent } }).start();
  return {
    clock,
    seen,
    send: actor.send,
    ask: (question: string) => actor.send({ type: 'asked', question }),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
  };
}

test.each([null, false])(
  'holds a question while consent is %s, and asks it once given',
  (consent) => {
    const { ask, send, seen, context } = start(consent);
    ask(' who? ');
    expect([context().question, seen.calls, seen.remembered]).toEqual(['who?', [], []]);
    send({ type: 'consentChanged', consent: true });
    expect([seen.calls, seen.remembered]).toEqual([
      [{ question: 'who?', isQuotedOnly: false }],
      ['who?'],
    ]);
  },
);

test('ignores an empty question, and any while one is loading', () => {
  const { ask, send, seen, state, context } = start(true);
  ask('  ');
  expect(state()).toBe('idle');
  ask('first');
  ask('second');
  send({ type: 'answered', answer });
  expect([state(), context().question, seen.remembered]).toEqual(['answered', 'first', ['first']]);
  ask('second');
  expect([context().answer, seen.calls.length]).toEqual([null, 2]);
});

test('is slow after ten seconds, and falls back after sixty, dropping the draft', () => {
  const { ask, send, clock, seen, state, context } = start(true);
  ask('who?');
  clock.increment(9_999);
  expect(state()).toEqual({ searching: 'prompt' });
  clock.increment(1);
  send({ type: 'progressed', draft: answer });
  clock.increment(49_999);
  expect([state(), context().draft]).toEqual([{ searching: 'slow' }, answer]);
  clock.increment(1);
  expect([state(), context().draft, seen.stopped, seen.toasts]).toEqual(['fallback', null, 1, 1]);
});

test.each([
  [502, 'fallback', 1],
  [504, 'fallback', 1],
  [429, 'failed', 0],
])('HTTP %i leads to %s, and a retry is not remembered again', (status, expected, toasts) => {
  const { ask, send, seen, state } = start(true);
  ask('who?');
  send({ type: 'failed', failure: { status } });
  expect([state(), seen.toasts]).toEqual([expected, toasts]);
  send({ type: 'retried', isQuotedOnly: true });
  expect([seen.calls[1]?.isQuotedOnly, seen.remembered]).toEqual([
    expected === 'fallback',
    ['who?'],
  ]);
});

test('shows a known answer without asking', () => {
  const { send, seen, state } = start(true);
  send({ type: 'asked', question: 'who?', known: answer });
  expect([state(), seen.calls]).toEqual(['answered', []]);
});

test('stops the call when consent is withdrawn', () => {
  const { ask, send, seen, state } = start(true);
  ask('who?');
  send({ type: 'consentChanged', consent: false });
  expect([state(), seen.stopped]).toEqual(['idle', 1]);
});
