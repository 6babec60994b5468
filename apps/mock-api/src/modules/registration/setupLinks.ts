import { roleOf, type Group } from '@farwatch/domain';
import type { Database } from '../../database/tables';
import { HOUR_MS, timeAfter } from '../../database/times';
import { invalidLink } from '../accounts/links';
import { hashOf, newSecret } from '../accounts/secrets';

export const SETUP_LINK_HOURS = 24;

export async function hasRealAdmin(db: Database): Promise<boolean> {
  const staff = await db
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'users.organisation_id')
    .select('users.groups')
    .where('is_vendor', '=', 1)
    .where('users.is_sample', '=', 0)
    .where('users.invited_at', 'is', null)
    .execute();
  return staff.some(({ groups }) => roleOf(JSON.parse(groups) as Group[], true) === 'GLBADM');
}

/** The portal's path for making the first admin, or null when there is one. */
export async function issueSetupLink(db: Database, now: Date): Promise<string | null> {
  if (await hasRealAdmin(db)) return null;
  const token = newSecret();
  const expires_at = timeAfter(now, SETUP_LINK_HOURS * HOUR_MS);
  await db
    .insertInto('setup_links')
    .values({ token_hash: hashOf(token), expires_at })
    .execute();
  return `/setup/${token}`;
}

/** Every link dies with the first admin, however that admin is made. */
export async function checkSetupLink(db: Database, token: string, now: Date): Promise<void> {
  const link = await db
    .selectFrom('setup_links')
    .select('token_hash')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
  if (!link || (await hasRealAdmin(db))) throw invalidLink();
}
