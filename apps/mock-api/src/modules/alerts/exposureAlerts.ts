import type { Database, Tables } from '../../database/tables';
import { raiseAlerts } from './raiseAlerts';
import { readersIn } from './readers';

/** Call it in the transaction that stores these changed exposures. */
export async function alertToExposures(
  db: Database,
  organisationId: number,
  changed: readonly Tables['exposures'][],
  now: Date,
): Promise<void> {
  const newsOf = (change: 'NEW' | 'ENTERED_KEV') =>
    changed
      .filter((row) => row.change === change && row.verdict !== 'NOT_AFFECTED')
      .map((row) => ({
        recordId: row.cve_row,
        reasons: { isExposure: true, isUnconfirmed: row.is_unconfirmed === 1 },
        isToldAgain: true,
      }));
  const [matches, exploited] = [newsOf('NEW'), newsOf('ENTERED_KEV')];
  if (matches.length + exploited.length === 0) return;
  for (const { viewer, settings } of await readersIn({ db, now: () => now }, [organisationId])) {
    if (!settings.wantsExposure || !viewer.ability.can('view', 'cve')) continue;
    await raiseAlerts(db, viewer, 'cve', matches, now);
    await raiseAlerts(db, viewer, 'kev', exploited, now);
  }
}
