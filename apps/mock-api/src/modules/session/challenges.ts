import { timeAfter } from '../../database/times';
import { hashOf, newSecret } from '../accounts/secrets';
import type { Caller } from './caller';

const CHALLENGE_LIFE_MS = 10 * 60_000;

const ownHash = ({ cookies }: Caller): string => hashOf(cookies.read('challenge') ?? '');

/** Notes that this browser gave the user's password. It opens nothing until the code follows. */
export async function startChallenge({ db, now, cookies }: Caller, userId: number): Promise<void> {
  const secret = newSecret();
  const expires_at = timeAfter(now(), CHALLENGE_LIFE_MS);
  await db
    .deleteFrom('sign_in_challenges')
    .where('expires_at', '<=', now().toISOString())
    .execute();
  await db
    .insertInto('sign_in_challenges')
    .values({ token_hash: hashOf(secret), user_id: userId, expires_at })
    .execute();
  cookies.write('challenge', secret, CHALLENGE_LIFE_MS);
}

export async function userOfChallenge(caller: Caller): Promise<number | undefined> {
  const row = await caller.db
    .selectFrom('sign_in_challenges')
    .select('user_id')
    .where('token_hash', '=', ownHash(caller))
    .where('expires_at', '>', caller.now().toISOString())
    .executeTakeFirst();
  return row?.user_id;
}

export async function endChallenge(caller: Caller): Promise<void> {
  if (!caller.cookies.read('challenge')) return;
  await caller.db
    .deleteFrom('sign_in_challenges')
    .where('token_hash', '=', ownHash(caller))
    .execute();
  caller.cookies.clear('challenge');
}
