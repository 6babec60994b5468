import { HOUR_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { limitRate } from '../../http/rateLimit';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { announceReport } from '../alerts/announceReport';
import { noteArrivals } from '../alerts/arrivals';
import { audit } from '../audit/record';
import type { Held } from './held';
import type { Place } from './parts';
import type { Revision } from './revision';
import { requireChangeable } from './rights';

const MAILINGS_OF_A_REPORT = { most: 5, withinMs: HOUR_MS };

export function limitNotifications(context: Context, id: string): Promise<void> {
  return limitRate(context, `announce:${id}`, MAILINGS_OF_A_REPORT);
}

/** Saved searches and watched indicators hear of a report whether or not its author notifies. */
export async function noteForAlerts(
  { db, now }: Context,
  { rowId }: Place,
  held: Held | null,
  { addressees }: Revision,
): Promise<void> {
  const before = held?.state === 'published' ? held.form : null;
  if (!before || addressees.organisations.some(({ id }) => !before.organisationIds.includes(id))) {
    return noteArrivals(db, 'report', [rowId], now());
  }
  await noteArrivals(db, 'reportEdit', [rowId], now());
  for (const { id, rowId: gained } of addressees.subscriptions) {
    if (!before.subscriptionIds.includes(id))
      await noteArrivals(db, 'report', [rowId], now(), gained);
  }
}

/** Call it in the transaction that publishes. */
export async function notifyReaders(
  context: Context,
  { rowId }: Place,
  title: string,
  isResend: boolean,
): Promise<void> {
  await announceReport(context.db, rowId, context.now(), { isResend });
  if (isResend) await audit(context, 'notificationsResent', title);
}

export async function resendNotifications(context: Context, id: string): Promise<void> {
  const requirePublished = async (asker: Context) => {
    const held = await requireChangeable(asker, id);
    if (held.state === 'published') return held;
    throw new Refusal('CONFLICT', say('publishing:noOneToNotify'));
  };
  await requirePublished(context);
  await limitNotifications(context, id);
  await context.db.transaction().execute(async (db) => {
    const { place, form } = await requirePublished({ ...context, db });
    await notifyReaders({ ...context, db }, place, form.title, true);
  });
}
