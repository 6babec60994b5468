import { groupsOf, roleOf, type Role } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import { Refusal } from '../../refusal';
import { organisationNamed } from './organisations';

export interface NewUser {
  readonly email: string;
  readonly role: Role;
  /** The vendor's own when absent. */
  readonly organisation?: string | null;
  readonly firstName?: string;
  readonly surname?: string;
  /** Without one, the account cannot sign in by password. */
  readonly passwordHash?: string;
  readonly isSample?: boolean;
}

export function emailKey(email: string): string {
  return email.trim().toLowerCase();
}

export async function addUser(db: Database, draft: NewUser, now: Date): Promise<void> {
  const email = emailKey(draft.email);
  if (!/^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(email) || email.length > 254) {
    throw new Refusal('BAD_USER_INPUT', `"${draft.email}" is not an e-mail address.`);
  }
  const organisation = await organisationNamed(db, draft.organisation);
  const groups = groupsOf(draft.role);
  if (roleOf(groups, organisation.isVendor) !== draft.role) {
    throw new Refusal(
      'BAD_USER_INPUT',
      organisation.isVendor
        ? `${draft.role} is a role in a customer's organisation. Name the organisation.`
        : `${draft.role} is a role in the vendor's own organisation, not in ${organisation.name}.`,
    );
  }
  const added = await db
    .insertInto('users')
    .values({
      public_id: randomId(),
      email,
      first_name: draft.firstName ?? null,
      surname: draft.surname ?? null,
      organisation_id: organisation.id,
      groups: JSON.stringify(groups),
      password_hash: draft.passwordHash ?? null,
      is_active: 1,
      is_sample: flag(draft.isSample),
      is_nav_bar_expanded: 1,
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added)
    throw new Refusal('BAD_USER_INPUT', `A user with the address ${email} already exists.`);
}

export function findUser(
  db: Database,
  email: string,
): Promise<{ id: number; password_hash: string | null; is_sample: number } | undefined> {
  return db
    .selectFrom('users')
    .select(['id', 'password_hash', 'is_sample'])
    .where('email', '=', emailKey(email))
    .executeTakeFirst();
}
