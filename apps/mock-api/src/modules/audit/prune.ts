import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DAY_MS, timeBefore } from '../../database/times';
import type { Host } from '../../jobs';

/** A first run may find years of entries, and must not hold the write lock for all of them. */
const BATCH_SIZE = 2000;

export async function pruneAuditLog({ db, now, config, signal }: Host): Promise<void> {
  if (config.auditDays === null) return;
  const expired = db
    .selectFrom('audit_log')
    .select('id')
    .where('at', '<', timeBefore(now(), config.auditDays * DAY_MS))
    .limit(BATCH_SIZE);
  while (!signal?.aborted && (await expired.executeTakeFirst())) {
    await db.deleteFrom('audit_log').where('id', 'in', expired).execute();
    await letOthersRun();
  }
}
