import type { SourceSchedule } from '@farwatch/domain';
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
    time ? Date.parse(time) + hours * 3_600_000 : 0;
  const due = after(source.current_to, HOURS[source.schedule]);
  const hasFailed = source.has_fetch_failed === 1;
  return new Date(Math.max(hasFailed ? after(source.fetch_ended_at, 1) : due, now.getTime()));
}

export async function startDueRuns(
  installation: Installation,
  start: (claim: Claim) => void,
): Promise<void> {
  await releaseDeadRuns(installation);
  for (const source of await listSources(installation.db)) {
    const now = installation.now();
    const next = nextRunOf(source, now);
    const claim = next && next <= now && (await claimSource(installation, source));
    if (claim) start(claim);
  }
}
