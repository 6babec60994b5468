import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { abilityFor, rulesFor, type Role } from '../access';
import { tourStepsFor } from './steps';
import { tourMachine, type TourEvent } from './tourMachine';

function stepsOf(role: Role, isOn = true): string[] {
  const switches = { dossiers: isOn, sightings: isOn, cves: isOn, feed: isOn };
  return tourStepsFor(role, abilityFor(role, rulesFor(role), switches)).map(({ id }) => id);
}

function after(...events: TourEvent[]) {
  const returns: string[] = [];
  const actor = createActor(
    tourMachine.provide({
      actions: { returnToStart: ({ context }) => void returns.push(context.startingPoint) },
    }),
  ).start();
  for (const event of events) actor.send(event);
  return { ...actor.getSnapshot().context, returns };
}

describe('the steps', () => {
  const lacking = (steps: string[]) => stepsOf('GLBADM').filter((id) => !steps.includes(id));

  it('leave out what the role or the subscription lacks', () => {
    expect(stepsOf('GLBADM')).toHaveLength(19);
    expect(lacking(stepsOf('CNTNT'))).toEqual(['administration']);
    expect(lacking(stepsOf('ORGADM', false))).toEqual([
      'actors',
      'cves',
      'sightings',
      'signatures',
    ]);
  });

  it.each(['GLBACCTMNGMT', 'ORGACCTMNGMT'] as const)('show %s no research', (role) => {
    expect(stepsOf(role)).toEqual(['welcome', 'menu', 'administration', 'closing']);
  });
});

describe('the machine', () => {
  const start: TourEvent = { type: 'setStarted', isTourStarted: true };
  const close: TourEvent = { type: 'setStarted', isTourStarted: false };
  const next: TourEvent = { type: 'incrementStep' };

  it('waits at step 0, from the dashboard, until it is started', () => {
    expect(after(next, { type: 'finish' })).toEqual({
      isTourStarted: false,
      stepIndex: 0,
      startingPoint: '/dashboard',
      returns: [],
    });
  });

  it('moves either way, and never before the first step', () => {
    expect(after(start, next, next)).toMatchObject({ isTourStarted: true, stepIndex: 2 });
    expect(after(start, { type: 'setStepIndex', stepIndex: 7 }, next).stepIndex).toBe(8);
    expect(after(start, { type: 'setStepIndex', stepIndex: -1 }).stepIndex).toBe(0);
  });

  it('closes in place, and resumes at the same step', () => {
    expect(after(start, next, close)).toMatchObject({ isTourStarted: false, returns: [] });
    expect(after(start, next, close, start)).toMatchObject({ isTourStarted: true, stepIndex: 1 });
  });

  it('returns to the starting point on finishing, and resets the step', () => {
    const from: TourEvent = { type: 'setStartingPoint', startingPoint: '/cves?q=vpn' };
    expect(after(from, start, next, { type: 'finish' })).toMatchObject({
      isTourStarted: false,
      stepIndex: 0,
      returns: ['/cves?q=vpn'],
    });
  });
});
