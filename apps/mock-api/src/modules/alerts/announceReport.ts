import type { Database } from '../../database/tables';
import type { Installation } from '../../installation';
import { addArrivals } from './arrivals';
import { readersIn, type Reader } from './readers';

export interface ReportAudience {
  readonly subscriptionIds: readonly number[];
  readonly organisationIds: readonly number[];
}

/** The vendor's staff may read every subscription, but hear only of their organisation's own. */
export async function readersToTell(
  installation: Pick<Installation, 'db' | 'now'>,
  { subscriptionIds, organisationIds }: ReportAudience,
): Promise<Reader[]> {
  const holders = await installation.db
    .selectFrom('organisation_subscriptions')
    .select('organisation_id')
    .where('subscription_id', 'in', subscriptionIds)
    .execute();
  const ids = new Set([...organisationIds, ...holders.map((row) => row.organisation_id)]);
  return (await readersIn(installation, [...ids])).filter(
    ({ viewer, settings }) => viewer.ability.can('view', 'report') && settings.wantsAnnouncements,
  );
}

/** How many people an announcement would be mailed to, at once or in their digest. */
export async function countAnnouncement(
  installation: Pick<Installation, 'db' | 'now'>,
  audience: ReportAudience,
): Promise<number> {
  const readers = await readersToTell(installation, audience);
  return readers.filter(({ settings }) => settings.delivery !== 'NONE').length;
}

/** Call it in the publishing transaction. Only a re-send reaches those who have been told. */
export function announceReport(
  db: Database,
  reportId: number,
  now: Date,
  { isResend = false }: { readonly isResend?: boolean } = {},
): Promise<void> {
  return addArrivals(db, isResend ? 'resend' : 'announcement', [reportId], now);
}
