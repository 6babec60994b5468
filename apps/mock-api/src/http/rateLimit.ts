import { createHash } from 'node:crypto';
import type { Database } from '../database/tables';
import { say } from '../i18n/message';
import type { Installation } from '../installation';
import { Refusal } from '../refusal';

export interface Rate {
  readonly most: number;
  readonly withinMs: number;
}

const digestOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

async function refuseWhenSpent(db: Database, key: string, most: number, now: Date): Promise<void> {
  const blocking = await db
    .selectFrom('rate_limit_hits')
    .select('expires_at')
    .where('key', '=', key)
    .where('expires_at', '>', now.toISOString())
    .orderBy('expires_at', 'desc')
    .limit(1)
    .offset(most - 1)
    .executeTakeFirst();
  if (!blocking) return;
  const retryAfter = Math.ceil((Date.parse(blocking.expires_at) - now.getTime()) / 1000);
  const message =
    retryAfter > 90
      ? say('request:waitMinutes', { minutes: Math.ceil(retryAfter / 60) })
      : say('request:waitSeconds', { seconds: retryAfter });
  throw new Refusal('TOO_MANY_REQUESTS', message, { retryAfter });
}

/** Counts one attempt in a sliding window that all processes share. A refused one is not counted. */
export async function limitRate(
  { db, now }: Pick<Installation, 'db' | 'now'>,
  name: string,
  { most, withinMs }: Rate,
): Promise<void> {
  const [key, time] = [digestOf(name), now()];
  // Looking first keeps a flood from taking the write lock.
  await refuseWhenSpent(db, key, most, time);
  await db.transaction().execute(async (trx) => {
    await refuseWhenSpent(trx, key, most, time);
    await trx.deleteFrom('rate_limit_hits').where('expires_at', '<=', time.toISOString()).execute();
    const expires_at = new Date(time.getTime() + withinMs).toISOString();
    await trx.insertInto('rate_limit_hits').values({ key, expires_at }).execute();
  });
}

/** Takes back the latest attempt, for a limit that counts only failures. */
export async function refundAttempt(db: Database, name: string): Promise<void> {
  const key = digestOf(name);
  await db.transaction().execute(async (trx) => {
    const latest = trx
      .selectFrom('rate_limit_hits')
      .select((row) => row.fn.max('expires_at').as('latest'))
      .where('key', '=', key);
    const [, ...others] = await trx
      .deleteFrom('rate_limit_hits')
      .where('key', '=', key)
      .where('expires_at', '=', latest)
      .returning(['key', 'expires_at'])
      .execute();
    // Attempts of the same millisecond cannot be told apart.
    if (others.length > 0) await trx.insertInto('rate_limit_hits').values(others).execute();
  });
}
