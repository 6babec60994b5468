import { DAY_MS, timeAfter } from '../../database/times';
import { hashOf, newSecret } from '../accounts/secrets';
import type { Caller } from './caller';

const KNOWN_FOR_MS = 365 * DAY_MS;
const MOST_KNOWN = 20;

/** A key for this browser, if the user has signed in from it before. It grants no access. */
export async function knownBrowser(
  { db, now, cookies }: Caller,
  userId: number | undefined,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('known_browsers')
    .select('token_hash')
    .where('token_hash', '=', hashOf(`${userId}:${cookies.read('browser')}`))
    .where('expires_at', '>', now().toISOString())
    .executeTakeFirst();
  return row?.token_hash;
}

/** One cookie serves every user of a browser. */
export async function rememberBrowser({ db, now, cookies }: Caller, userId: number): Promise<void> {
  const secret = /^[\w-]{43}$/.exec(cookies.read('browser') ?? '')?.[0] ?? newSecret();
  const token_hash = hashOf(`${userId}:${secret}`);
  const kept = db
    .selectFrom('known_browsers')
    .select('token_hash')
    .where('user_id', '=', userId)
    .where('token_hash', '!=', token_hash)
    .orderBy('expires_at', 'desc')
    .limit(MOST_KNOWN - 1);
  await db
    .deleteFrom('known_browsers')
    .where('user_id', '=', userId)
    .where('token_hash', 'not in', kept)
    .execute();
  await db
    .insertInto('known_browsers')
    .values({ token_hash, user_id: userId, expires_at: timeAfter(now(), KNOWN_FOR_MS) })
    .execute();
  cookies.write('browser', secret, KNOWN_FOR_MS);
}
