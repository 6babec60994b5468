import { expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { failureKindOf } from './failureKind';
import { notificationsMachine, type NotificationRequest } from './notificationsMachine';

function start() {
  const clock = new SimulatedClock();
  const actor = createActor(notificationsMachine, { clock }).start();
  return {
    clock,
    send: actor.send,
    count: () => actor.getSnapshot().context.shown.length,
    show: (request: Partial<NotificationRequest> = {}) =>
      actor.send({
        type: 'show',
        notification: { message: 'Saved', messageType: 'success', target: 'page', ...request },
      }),
  };
}

it.each([
  [{}, 7000],
  [{ target: 'toast' }, 5000],
  [{ timeout: 100 }, 100],
])('deletes %j after %i ms', (request, timeout) => {
  const { show, clock, count } = start();
  show(request);
  clock.increment(timeout - 1);
  expect(count()).toBe(1);
  clock.increment(1);
  expect(count()).toBe(0);
});

it('keeps a warning until it is deleted', () => {
  const { show, clock, count, send } = start();
  show({ messageType: 'warning', timeout: 100 });
  clock.increment(60_000);
  expect(count()).toBe(1);
  send({ type: 'delete', id: 1 });
  expect(count()).toBe(0);
});

it('repeats a message only at another target, or when asked to', () => {
  const { show, count } = start();
  show();
  show();
  expect(count()).toBe(1);
  show({ target: 'form' });
  show({ duplicate: true });
  expect(count()).toBe(3);
});

it.each([
  [0, 'NETWORK', 'unavailable'],
  [400, 'UNKNOWN', 'validation'],
  [401, 'INVALID_CREDENTIALS', 'unauthenticated'],
  [403, 'UNKNOWN', 'permission'],
  [406, 'UNKNOWN', 'notAcceptable'],
  [418, 'UNKNOWN', 'default'],
  [422, 'UNKNOWN', 'unprocessable'],
  [500, 'UNKNOWN', 'unavailable'],
  [502, 'UNKNOWN', 'unavailable'],
  [503, 'UNKNOWN', 'unavailable'],
  [503, 'MAINTENANCE', 'maintenance'],
  [200, 'FORBIDDEN', 'permission'],
  [200, 'TOO_COSTLY', 'default'],
])('sorts status %i with %s as %s', (status, code, kind) => {
  expect(failureKindOf({ status, code })).toBe(kind);
});
