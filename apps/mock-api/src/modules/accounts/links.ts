import type { LinkKind } from '../../database/signInTables';
import type { Database } from '../../database/tables';
import { expiryAfter, hashOf, newSecret } from './secrets';

export const LINK_HOURS: Readonly<Record<LinkKind, number>> = { invitation: 72, reset: 1 };

/** Returns the portal's path for a new link, which ends the user's older ones of its kind. */
export async function issueLink(
  db: Database,
  userId: number,
  kind: LinkKind,
  now: Date,
): Promise<string> {
  const user = await db
    .selectFrom('users')
    .select('public_id')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const token = newSecret();
  const link = {
    token_hash: hashOf(token),
    expires_at: expiryAfter(now, LINK_HOURS[kind] * 3_600_000),
  };
  await db
    .insertInto('one_time_links')
    .values({ user_id: userId, kind, ...link })
    .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet(link))
    .execute();
  const uid = Buffer.from(user.public_id).toString('base64url');
  return kind === 'invitation'
    ? `/registration/${uid}/${token}`
    : `/reset/password?uid=${uid}&token=${token}`;
}

export async function revokeLinks(db: Database, userId: number): Promise<void> {
  await db.deleteFrom('one_time_links').where('user_id', '=', userId).execute();
}
