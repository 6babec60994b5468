import type { Level } from './actorSource';

export const ACTIVITY_DAYS = { recentReports: 365, recentSightings: 90 } as const;

/** What a reader can see of an actor, customer-specific material aside. */
export interface ActorActivity {
  readonly reports: number;
  /** Those of `reports` that are recent. */
  readonly recentReports: number;
  readonly recentSightings: number;
}

/** The points from which a derived priority is at each level. */
export const PRIORITY_POINTS = { high: 12, medium: 3 } as const;

export function activityPoints({ reports, recentReports, recentSightings }: ActorActivity): number {
  return reports + 2 * recentReports + recentSightings / 20;
}

/** The priority of an actor for whom no source gives one. */
export function derivedPriority(points: number): Level {
  if (points >= PRIORITY_POINTS.high) return 'High';
  return points >= PRIORITY_POINTS.medium ? 'Medium' : 'Low';
}
