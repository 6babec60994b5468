import { createHmac, timingSafeEqual } from 'node:crypto';
import type { AlertSettings } from '@farwatch/domain';
import { readSetting } from '../../database/settings';
import { flag, type Database } from '../../database/tables';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

export const USUAL_DELIVERY = 'IMMEDIATE';

export async function readAlertSettings(db: Database, userId: number): Promise<AlertSettings> {
  const row = await db
    .selectFrom('alert_settings')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return {
    delivery: row?.delivery ?? USUAL_DELIVERY,
    wantsAnnouncements: row?.wants_announcements !== 0,
    wantsWatched: row?.wants_watched !== 0,
    wantsExposure: row?.wants_exposure !== 0,
  };
}

export function changeAlertSettings(
  db: Database,
  userId: number,
  changes: Partial<AlertSettings>,
): Promise<AlertSettings> {
  return db.transaction().execute(async (trx) => {
    const settings = { ...(await readAlertSettings(trx, userId)), ...changes };
    const row = {
      delivery: settings.delivery,
      wants_announcements: flag(settings.wantsAnnouncements),
      wants_watched: flag(settings.wantsWatched),
      wants_exposure: flag(settings.wantsExposure),
    };
    await trx
      .insertInto('alert_settings')
      .values({ user_id: userId, ...row })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
      .execute();
    return settings;
  });
}

/** It never expires, since old mail must go on working, and it can do nothing but stop mail. */
export async function unsubscribeToken(db: Database, userPublicId: string): Promise<string> {
  const secret = (await readSetting(db, 'obfuscation_key')) ?? '';
  // A key of its own, because sightings publish digests made with the folder's.
  const seal = createHmac('sha256', `unsubscribe:${secret}`).update(userPublicId);
  return `${userPublicId}_${seal.digest('hex').slice(0, 32)}`;
}

export async function unsubscribe(db: Database, token: string): Promise<void> {
  const publicId = token.slice(0, token.lastIndexOf('_'));
  const [given, right] = [Buffer.from(token), Buffer.from(await unsubscribeToken(db, publicId))];
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('public_id', '=', publicId)
    .executeTakeFirst();
  if (!user || given.length !== right.length || !timingSafeEqual(given, right))
    throw new Refusal('NOT_FOUND', say('alerts:badUnsubscribeLink'));
  await changeAlertSettings(db, user.id, { delivery: 'NONE' });
}
