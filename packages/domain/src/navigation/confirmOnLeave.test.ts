import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { confirmOnLeaveMachine } from './confirmOnLeaveMachine';

const register = { type: 'register', object: { type: 'user', id: '1' } };
const [change, save] = [true, false].map((isUpdated) => ({ type: 'mark', isUpdated }));

function outcomeOf(events) {
  const effects = [];
  const actions = { leave: () => effects.push('leave'), stay: () => effects.push('stay') };
  const actor = createActor(confirmOnLeaveMachine.provide({ actions })).start();
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  return [actor.getSnapshot().value, ...effects];
}

it.each([
  ['lets an unchanged form go', [register, 'leave'], ['unchanged', 'leave']],
  ['asks about a changed one', [register, change, 'leave'], ['asking']],
  ['keeps the changes on Cancel', [register, change, 'leave', 'cancel'], ['updated', 'stay']],
  ['leaves on Yes', [register, change, 'leave', 'confirm'], ['unchanged', 'leave']],
  ['lets a saved one go', [register, change, save, 'leave'], ['unchanged', 'leave']],
  ['drops the question on saving', [register, change, 'leave', save], ['unchanged', 'stay']],
  [
    'forgets on unregistering',
    [register, change, 'unregister', 'leave'],
    ['unregistered', 'leave'],
  ],
])('%s', (_name, events, expected) => expect(outcomeOf(events)).toEqual(expected));
