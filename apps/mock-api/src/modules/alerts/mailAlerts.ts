import { DIGEST_HOUR, type AlertDelivery } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import { DAY_MS, HOUR_MS, MINUTE_MS, timeBefore } from '../../database/times';
import type { Host } from '../../jobs';
import { ALERT_LETTER } from './alertLetter';
import { ARRIVAL_KINDS, matchArrivals } from './matchArrivals';
import { USUAL_DELIVERY } from './settings';

/** Mail waits this long at most for an import to end, so that one import makes one mail. */
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
/** What comes after these waits, and goes together. */
const MOST_MAILS_AN_HOUR = 12;
const KEPT_DAYS = { alerts: 90, cveArrivals: 30 };

function lastDigestTime(now: Date): string {
  const sinceDigest = (now.getTime() - DIGEST_HOUR * HOUR_MS) % DAY_MS;
  return timeBefore(now, sinceDigest);
}

async function isMoreComing(db: Database): Promise<boolean> {
  const signs = await Promise.all([
    db
      .selectFrom('arrivals')
      .select('id')
      .where('kind', 'in', ARRIVAL_KINDS)
      .where('pending', '>', 0)
      .limit(1)
      .executeTakeFirst(),
    db
      .selectFrom('product_lists')
      .select('revision')
      .whereRef('revision', '!=', 'assessed_revision')
      .limit(1)
      .executeTakeFirst(),
  ]);
  return signs.some(Boolean);
}

/** Those with unmailed alerts, less those who wait for their digest or have had enough this hour. */
function usersDue(db: Database, now: Date) {
  const waiting = db
    .selectFrom('alerts')
    .leftJoin('alert_settings as settings', 'settings.user_id', 'alerts.user_id')
    .select(({ fn, cast, val }) => [
      'alerts.user_id as userId',
      fn.min('created_at').as('oldest'),
      fn.coalesce('delivery', cast<AlertDelivery>(val(USUAL_DELIVERY), 'text')).as('delivery'),
    ])
    .where('mailing', 'is', null)
    .groupBy(['alerts.user_id', 'settings.delivery']);
  return db
    .selectFrom(waiting.as('waiting'))
    .selectAll()
    .where((row) => row('delivery', '!=', 'DAILY').or('oldest', '<', lastDigestTime(now)))
    .where((row) => {
      const recentMails = row
        .selectFrom('outbox')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('outbox.user_id', '=', 'waiting.userId')
        .where('kind', '=', ALERT_LETTER.kind)
        .where('created_at', '>', timeBefore(now, HOUR_MS));
      return row('delivery', '!=', 'IMMEDIATE').or(recentMails, '<', MOST_MAILS_AN_HOUR);
    })
    .execute();
}

/** Gathers each user's waiting alerts into one mail, when their choice of delivery says so. */
async function mailAlerts({ db, now }: Host): Promise<void> {
  const due = await usersDue(db, now());
  const isHeld = due.length > 0 && (await isMoreComing(db));
  for (const { userId, oldest, delivery } of due) {
    if (isHeld && oldest > timeBefore(now(), LONGEST_WAIT_MS)) continue;
    const isDigest = delivery === 'DAILY';
    const mailing = delivery === 'NONE' ? '' : randomId();
    await db.transaction().execute(async (trx) => {
      const { numUpdatedRows } = await trx
        .updateTable('alerts')
        .set({ mailing })
        .where('mailing', 'is', null)
        .where('user_id', '=', userId)
        .executeTakeFirstOrThrow();
      // Another server may have been first.
      if (mailing && numUpdatedRows > 0)
        await ALERT_LETTER.queue(trx, { userId }, { mailing, isDigest }, now());
    });
  }
}

export async function runAlerts(host: Host): Promise<void> {
  await matchArrivals(host);
  await mailAlerts(host);
}

export async function pruneAlerts({ db, now }: Host): Promise<void> {
  const daysAgo = (days: number): string => timeBefore(now(), days * DAY_MS);
  await db.deleteFrom('alerts').where('created_at', '<', daysAgo(KEPT_DAYS.alerts)).execute();
  await db
    .deleteFrom('arrivals')
    .where('kind', '=', 'cve')
    .where('pending', '=', 0)
    .where('arrived_at', '<', daysAgo(KEPT_DAYS.cveArrivals))
    .execute();
}
