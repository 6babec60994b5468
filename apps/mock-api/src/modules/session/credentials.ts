import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '../../database/tables';

const HOUR_MS = 3_600_000;
export const SESSION_LIFE_MS = 12 * HOUR_MS;
const SESSION_IDLE_MS = HOUR_MS;
/** Activity is written down at most this often, so that reading does not mean writing. */
const ACTIVITY_STEP_MS = 60_000;
const LONGEST_USER_AGENT = 500;

/** A secret of 256 random bits needs no slow hash. */
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');
const newSecret = (): string => randomBytes(32).toString('base64url');
const before = (now: Date, span: number): string => new Date(now.getTime() - span).toISOString();

export async function startSession(
  db: Database,
  userId: number,
  now: Date,
  userAgent?: string,
): Promise<string> {
  const secret = newSecret();
  const time = now.toISOString();
  await db.transaction().execute(async (trx) => {
    await trx
      .deleteFrom('sessions')
      .where('created_at', '<', before(now, SESSION_LIFE_MS))
      .execute();
    await trx
      .insertInto('sessions')
      .values({
        token_hash: hashOf(secret),
        user_id: userId,
        created_at: time,
        last_active_at: time,
        user_agent: userAgent?.slice(0, LONGEST_USER_AGENT) ?? null,
      })
      .execute();
    await trx.updateTable('users').set({ last_login_at: time }).where('id', '=', userId).execute();
  });
  return secret;
}

export async function endSession(db: Database, secret: string): Promise<void> {
  await db.deleteFrom('sessions').where('token_hash', '=', hashOf(secret)).execute();
}

export async function userOfSession(
  db: Database,
  secret: string,
  now: Date,
  isActivity: boolean,
): Promise<number | undefined> {
  const hash = hashOf(secret);
  const session = await db
    .selectFrom('sessions')
    .select(['user_id', 'last_active_at'])
    .where('token_hash', '=', hash)
    .where('created_at', '>', before(now, SESSION_LIFE_MS))
    .where('last_active_at', '>', before(now, SESSION_IDLE_MS))
    .executeTakeFirst();
  if (session && isActivity && session.last_active_at < before(now, ACTIVITY_STEP_MS)) {
    // Not awaited: a search must not wait for an import's write lock.
    db.updateTable('sessions')
      .set({ last_active_at: now.toISOString() })
      .where('token_hash', '=', hash)
      .execute()
      .catch((error: unknown) => console.error('Could not note activity on a session:', error));
  }
  return session?.user_id;
}
