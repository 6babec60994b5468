import {
  activityPoints,
  derivedPriority,
  LEVELS,
  type ActorActivity,
  type Level,
} from '@farwatch/domain';
import { keptUntilRaised } from '../../database/counters';
import { DAY_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { countActivity, type Activities } from './activityCounts';
import type { Actor } from './directory';

const QUIET: ActorActivity = { reports: 0, recentReports: 0, recentSightings: 0 };

export interface Priorities {
  of(actor: Actor): Level;
  activityOf(actor: Actor): ActorActivity;
  /** Highest first, and the more active first within a level. */
  compare(a: Actor, b: Actor): number;
}

const activityByEntitlement = keptUntilRaised(
  'index',
  async () => new Map<string, { day: number; activities: Activities }>(),
);

/** Derived from what this viewer may read, or a priority would betray reports that they may not. */
export async function prioritiesFor(context: Context): Promise<Priorities> {
  const { viewer } = context;
  const day = Math.floor(context.now().getTime() / DAY_MS) * DAY_MS;
  const entitlement = [
    viewer.ability.can('view', 'sighting'),
    ...viewer.subscriptions.map(({ id }) => id),
  ].join();
  const known = await activityByEntitlement(context.db);
  const kept = known.get(entitlement);
  const activities = kept?.day === day ? kept.activities : await countActivity(context, day);
  known.set(entitlement, { day, activities });

  const activityOf = (actor: Actor): ActorActivity => activities.get(actor.tag) ?? QUIET;
  const pointsOf = (actor: Actor): number => activityPoints(activityOf(actor));
  const of = (actor: Actor): Level => actor.priority ?? derivedPriority(pointsOf(actor));
  return {
    of,
    activityOf,
    compare: (a, b) => LEVELS.indexOf(of(a)) - LEVELS.indexOf(of(b)) || pointsOf(b) - pointsOf(a),
  };
}
