import type { ActiveSession } from '@farwatch/domain';
import { compiledOnce } from '../../database/compiledOnce';
import { digestOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import { HOUR_MS, timeBefore } from '../../database/times';
import { log } from '../../monitoring/log';
import { hashOf, newSecret } from '../accounts/secrets';
import type { Caller } from './caller';

const SESSION_LIFE_MS = 12 * HOUR_MS;
const SESSION_IDLE_MS = HOUR_MS;
/** Activity is written down at most this often, so that reading does not mean writing. */
const ACTIVITY_STEP_MS = 60_000;
const JUST_SIGNED_IN_MS = 10 * 60_000;

const ownHash = ({ cookies }: Caller): string => hashOf(cookies.read('session') ?? '');

function sessionsAfter(db: Database, started: string, active: string) {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('created_at', '>', started)
    .where('last_active_at', '>', active);
}

const limitsOf = ({ now }: Caller) =>
  [timeBefore(now(), SESSION_LIFE_MS), timeBefore(now(), SESSION_IDLE_MS)] as const;

const liveSessions = (caller: Caller) => sessionsAfter(caller.db, ...limitsOf(caller));

const sessionsWithHash = compiledOnce((db, hash: string, started: string, active: string) =>
  sessionsAfter(db, started, active).where('token_hash', '=', hash),
);

/** Replaces the browser's session, if it has one. */
export async function startSession(caller: Caller, userId: number): Promise<void> {
  const { db } = caller;
  const [secret, time] = [newSecret(), caller.now().toISOString()];
  await db
    .deleteFrom('sessions')
    .where((row) =>
      row('created_at', '<', timeBefore(caller.now(), SESSION_LIFE_MS)).or(
        'token_hash',
        '=',
        ownHash(caller),
      ),
    )
    .execute();
  await db
    .insertInto('sessions')
    .values({
      token_hash: hashOf(secret),
      user_id: userId,
      created_at: time,
      last_active_at: time,
      user_agent: caller.userAgent,
      address: caller.address,
    })
    .execute();
  await db
    .updateTable('users')
    .set({ last_login_at: time, browser_language: caller.locale })
    .where('id', '=', userId)
    .execute();
  caller.cookies.write('session', secret, SESSION_LIFE_MS);
}

export async function endOwnSession(caller: Caller): Promise<void> {
  await caller.db.deleteFrom('sessions').where('token_hash', '=', ownHash(caller)).execute();
  caller.cookies.clear('session');
}

export async function userOfSession(
  caller: Caller,
  isActivity: boolean,
): Promise<number | undefined> {
  const hash = ownHash(caller);
  const [session] = await sessionsWithHash(caller.db, hash, ...limitsOf(caller));
  if (
    session &&
    isActivity &&
    session.last_active_at < timeBefore(caller.now(), ACTIVITY_STEP_MS)
  ) {
    // Not awaited: a search must not wait for an import's write lock.
    caller.db
      .updateTable('sessions')
      .set({ last_active_at: caller.now().toISOString() })
      .where('token_hash', '=', hash)
      .execute()
      .catch((err: unknown) => log.error({ err }, 'Could not note activity on a session'));
  }
  return session?.user_id;
}

/** The caller's own first, then the most recently used. */
export async function sessionsOf(caller: Caller, userId: number): Promise<ActiveSession[]> {
  const rows = await liveSessions(caller)
    .where('user_id', '=', userId)
    .orderBy('last_active_at', 'desc')
    .execute();
  return rows
    .map((row) => ({
      id: digestOf(row.token_hash),
      isCurrent: row.token_hash === ownHash(caller),
      userAgent: row.user_agent,
      address: row.address,
      startedAt: row.created_at,
      lastActiveAt: row.last_active_at,
    }))
    .sort((one, other) => Number(other.isCurrent) - Number(one.isCurrent));
}

export async function isJustSignedIn(caller: Caller, userId: number): Promise<boolean> {
  const [first] = await sessionsOf(caller, userId);
  return first?.isCurrent === true && first.startedAt > timeBefore(caller.now(), JUST_SIGNED_IN_MS);
}

/** False when the user has no such session. */
export async function endSession(caller: Caller, userId: number, id: string): Promise<boolean> {
  const rows = await liveSessions(caller).where('user_id', '=', userId).execute();
  const hash = rows.find((row) => digestOf(row.token_hash) === id)?.token_hash;
  if (hash) await caller.db.deleteFrom('sessions').where('token_hash', '=', hash).execute();
  return hash !== undefined;
}

/**
 * Also ends sign-ins that wait for their code, and gives the caller's own session a new secret,
 * because the unwanted session may be a copy of this one.
 */
export async function endOtherSessions(caller: Caller, userId: number): Promise<void> {
  const { db } = caller;
  const secret = newSecret();
  await db.deleteFrom('sign_in_challenges').where('user_id', '=', userId).execute();
  await db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('token_hash', '!=', ownHash(caller))
    .execute();
  const { numUpdatedRows } = await db
    .updateTable('sessions')
    .set({ token_hash: hashOf(secret) })
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) caller.cookies.write('session', secret, SESSION_LIFE_MS);
}
