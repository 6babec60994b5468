import { DIGEST_HOUR } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import type { Host } from '../../jobs';
import { ALERT_LETTER } from './alertLetter';
import { ARRIVAL_KINDS, matchArrivals } from './matchArrivals';
import { readAlertSettings } from './settings';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Mail waits this long at most for an import to end, so that one import makes one mail. */
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
/** What comes after these waits, and goes together. */
const MOST_MAILS_AN_HOUR = 12;
const KEPT_DAYS = { alerts: 90, cveArrivals: 30 };

const before = (now: Date, span: number): string => new Date(now.getTime() - span).toISOString();

function lastDigestTime(now: Date): string {
  const sinceDigest = (now.getTime() - DIGEST_HOUR * 60 * MINUTE_MS) % DAY_MS;
  return before(now, sinceDigest);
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

async function hasHadEnough(db: Database, userId: number, now: Date): Promise<boolean> {
  const recent = await db
    .selectFrom('outbox')
    .select('id')
    .where('user_id', '=', userId)
    .where('kind', '=', ALERT_LETTER.kind)
    .where('created_at', '>', before(now, 60 * MINUTE_MS))
    .execute();
  return recent.length >= MOST_MAILS_AN_HOUR;
}

/** Gathers each user's waiting alerts into one mail, when their choice of delivery says so. */
async function mailAlerts({ db, now }: Host): Promise<void> {
  const waiting = await db
    .selectFrom('alerts')
    .select(({ fn }) => ['user_id', fn.min('created_at').as('oldest')])
    .where('mailing', 'is', null)
    .groupBy('user_id')
    .execute();
  const isHeld = waiting.length > 0 && (await isMoreComing(db));
  for (const { user_id: userId, oldest } of waiting) {
    const { delivery } = await readAlertSettings(db, userId);
    const isDigest = delivery === 'DAILY';
    if (isDigest && oldest >= lastDigestTime(now())) continue;
    if (isHeld && oldest > before(now(), LONGEST_WAIT_MS)) continue;
    if (delivery === 'IMMEDIATE' && (await hasHadEnough(db, userId, now()))) continue;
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
  const daysAgo = (days: number): string => before(now(), days * DAY_MS);
  await db.deleteFrom('alerts').where('created_at', '<', daysAgo(KEPT_DAYS.alerts)).execute();
  await db
    .deleteFrom('arrivals')
    .where('kind', '=', 'cve')
    .where('pending', '=', 0)
    .where('arrived_at', '<', daysAgo(KEPT_DAYS.cveArrivals))
    .execute();
}
