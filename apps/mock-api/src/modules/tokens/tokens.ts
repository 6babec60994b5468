import { randomBytes } from 'node:crypto';
import { type ApiToken, type TokenDraft, type TokenScope } from '@farwatch/domain';
import { digestOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import { DAY_MS } from '../../database/times';
import { say } from '../../i18n/message';
import { log } from '../../monitoring/log';
import { Refusal } from '../../refusal';
import { hashOf } from '../accounts/secrets';

/** Use is written down at most this often, so that polling does not mean writing. */
const USE_STEP_MS = 60_000;

const isPast = (time: string | null, now: Date): boolean =>
  time !== null && time <= now.toISOString();

/** Gives the secret, of which only a hash is kept. By default it has every right, for ever. */
export async function createToken(
  db: Database,
  userId: number,
  now: Date,
  { name, scope = 'all', expiresInDays }: Partial<TokenDraft> = {},
): Promise<string> {
  const secret = `fw_${randomBytes(32).toString('base64url')}`;
  const end = expiresInDays ? new Date(now.getTime() + expiresInDays * DAY_MS) : null;
  await db
    .insertInto('api_tokens')
    .values({
      token_hash: hashOf(secret),
      user_id: userId,
      created_at: now.toISOString(),
      name: name ?? null,
      scope,
      expires_at: end?.toISOString() ?? null,
    })
    .execute();
  return secret;
}

/** Nothing for a token that is unknown, revoked or expired. */
export async function acceptToken(
  db: Database,
  secret: string,
  now: Date,
): Promise<{ userId: number; scope: TokenScope } | undefined> {
  const hash = hashOf(secret);
  const row = await db
    .selectFrom('api_tokens')
    .selectAll()
    .where('token_hash', '=', hash)
    .executeTakeFirst();
  if (!row || isPast(row.expires_at, now)) return undefined;
  if (!row.last_used_at || now.getTime() - Date.parse(row.last_used_at) >= USE_STEP_MS) {
    // Not awaited: a read must not wait for an import's write lock.
    db.updateTable('api_tokens')
      .set({ last_used_at: now.toISOString() })
      .where('token_hash', '=', hash)
      .execute()
      .catch((err: unknown) => log.error({ err }, 'Could not note the use of a token'));
  }
  return { userId: row.user_id, scope: row.scope ?? 'all' };
}

const rowsOf = (db: Database, userId: number) =>
  db
    .selectFrom('api_tokens')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .orderBy('name', (order) => order.asc().nullsFirst())
    .execute();

export async function listTokens(db: Database, userId: number, now: Date): Promise<ApiToken[]> {
  return (await rowsOf(db, userId)).map((row) => ({
    id: digestOf(row.token_hash),
    name: row.name,
    scope: row.scope ?? 'all',
    createdAt: row.created_at,
    expiresAt: row.expires_at,
    isExpired: isPast(row.expires_at, now),
    lastUsedAt: row.last_used_at,
  }));
}

/** Gives the name that it had. */
export async function revokeToken(
  db: Database,
  userId: number,
  id: string,
): Promise<string | null> {
  const row = (await rowsOf(db, userId)).find(({ token_hash }) => digestOf(token_hash) === id);
  if (!row) throw new Refusal('NOT_FOUND', say('account:noToken'));
  await db.deleteFrom('api_tokens').where('token_hash', '=', row.token_hash).execute();
  return row.name;
}
