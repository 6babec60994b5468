import {
  ACTIVITY_DAYS,
  activityPoints,
  derivedPriority,
  LEVELS,
  type ActorActivity,
  type Level,
} from '@farwatch/domain';
import { keptUntilRaised } from '../../database/counters';
import type { Context } from '../../http/context';
import { EVERYTHING, type Condition } from '../../search/engine';
import { indexedFor } from '../reports/visibility';
import { SHARED_SIGHTINGS } from '../sightings/visibility';
import type { Actor } from './directory';

const DAY_MS = 86_400_000;

type Activities = ReadonlyMap<string, ActorActivity>;

const QUIET: ActorActivity = { reports: 0, recentReports: 0, recentSightings: 0 };

export interface Priorities {
  of(actor: Actor): Level;
  activityOf(actor: Actor): ActorActivity;
  /** Highest first, and the more active first within a level. */
  compare(a: Actor, b: Actor): number;
}

async function countActivity({ engine, viewer }: Context, today: number): Promise<Activities> {
  const byActor = async (
    collection: 'reports' | 'sightings',
    visible: Condition,
    query: Condition,
  ) => {
    const facets = [{ field: 'actor_tag', limit: Infinity }];
    const [counts = []] = (await engine.search({ collection, visible, query, facets })).facets;
    return new Map(counts.map(({ value, count }) => [value, count]));
  };
  const since = (field: string, days: number): Condition => ({
    kind: 'interval',
    field,
    min: today - days * DAY_MS,
    max: Infinity,
  });
  const shared = indexedFor(viewer, 'subscribed');
  const [reports, recentReports, recentSightings] = await Promise.all([
    byActor('reports', shared, EVERYTHING),
    byActor('reports', shared, since('date', ACTIVITY_DAYS.recentReports)),
    viewer.ability.can('view', 'sighting')
      ? byActor('sightings', SHARED_SIGHTINGS, since('last_seen', ACTIVITY_DAYS.recentSightings))
      : new Map<string, number>(),
  ]);
  const activityOf = (tag: string): ActorActivity => ({
    reports: reports.get(tag) ?? 0,
    recentReports: recentReports.get(tag) ?? 0,
    recentSightings: recentSightings.get(tag) ?? 0,
  });
  return new Map(
    [...reports.keys(), ...recentSightings.keys()].map((tag) => [tag, activityOf(tag)]),
  );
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
