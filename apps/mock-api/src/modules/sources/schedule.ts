import type { SourceSchedule } from '@farwatch/domain';
import type { Database } from '../../database/tables';
import { HOUR_MS } from '../../database/times';
import type { Installation } from '../../installation';
import { claimSource, releaseDeadRuns, type Claim } from './claims';
import { listSources, type SourceRow } from './repository';

const HOURS: Record<SourceSchedule, number> = {
  hourly: 1,
  twoHourly: 2,
  sixHourly: 6,
  daily: 24,
  weekly: 168,
};

/** After a fetch that failed, the next is an hour later whatever the schedule. */
export function nextRunOf(source: SourceRow, now: Date): Date | null {
  if (!source.is_enabled || source.run_id) return null;
  const after = (time: string | null, hours: number): number =>
    time ? Date.parse(time) + hours * HOUR_MS : 0;
  const due = after(source.current_to, HOURS[source.schedule]);
  const hasFailed = source.has_fetch_failed === 1;
  return new Date(Math.max(hasFailed ? after(source.fetch_ended_at, 1) : due, now.getTime()));
}

export async function startDueRuns(
  installation: Installation,
  start: (claim: Claim) => void,
): Promise<void> {
  await releaseDeadRuns(installation);
  const dueIn = async (db: Database): Promise<SourceRow[]> => {
    const now = installation.now();
    return (await listSources(db)).filter((source) => (nextRunOf(source, now) ?? Infinity) <= now);
  };
  if ((await dueIn(installation.db)).length === 0) return;
  // They are read again under the lock, since another server may have run one meanwhile.
  const claims = await installation.db.transaction().execute(async (db) => {
    const claimed = [];
    for (const source of await dueIn(db))
      claimed.push(await claimSource({ ...installation, db }, source));
    return claimed;
  });
  for (const claim of claims) if (claim) start(claim);
}
