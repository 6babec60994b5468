import type { LinkHolder, OneTimeLink } from '@farwatch/domain';
import type { LinkKind } from '../../database/tables/signIn';
import type { Database } from '../../database/tables';
import { HOUR_MS, timeAfter } from '../../database/times';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { hashOf, newSecret } from './secrets';
import { loadViewer } from './viewer';

export const LINK_HOURS: Readonly<Record<LinkKind, number>> = { invitation: 72, reset: 1 };

const uidOf = (publicId: string): string => Buffer.from(publicId).toString('base64url');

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
    expires_at: timeAfter(now, LINK_HOURS[kind] * HOUR_MS),
  };
  await db
    .insertInto('one_time_links')
    .values({ user_id: userId, kind, ...link })
    .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet(link))
    .execute();
  const uid = uidOf(user.public_id);
  return kind === 'invitation'
    ? `/registration/${uid}/${token}`
    : `/reset/password?uid=${uid}&token=${token}`;
}

export async function revokeLinks(db: Database, userId: number): Promise<void> {
  await db.deleteFrom('one_time_links').where('user_id', '=', userId).execute();
}

export function invalidLink(): Refusal {
  return new Refusal('INVALID_LINK', say('account:linkExpired'));
}

/** Throws unless the link is live and its user may sign in. It stays live until revoked. */
export async function holderOfLink(
  db: Database,
  kind: LinkKind,
  { uid, token }: OneTimeLink,
  now: Date,
): Promise<{ userId: number; holder: LinkHolder }> {
  const link = await db
    .selectFrom('one_time_links')
    .innerJoin('users', 'users.id', 'user_id')
    .select('user_id')
    .where('token_hash', '=', hashOf(token))
    .where('kind', '=', kind)
    .where('expires_at', '>', now.toISOString())
    // An invitation that is sent late must not replace the password of someone who has registered.
    .where('invited_at', kind === 'invitation' ? 'is not' : 'is', null)
    .executeTakeFirst();
  const viewer = link && (await loadViewer(db, link.user_id, now));
  if (!viewer || uidOf(viewer.publicId) !== uid) throw invalidLink();
  const { userId, email, firstName, surname, organisation } = viewer;
  const name = { firstName: firstName ?? '', surname: surname ?? '' };
  return { userId, holder: { email, ...name, organisationName: organisation.name } };
}
