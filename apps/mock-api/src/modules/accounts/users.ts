import { groupsOf, roleOf, type Group, type Role } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import { untranslated } from '../../i18n/message';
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

interface UserRow extends Omit<NewUser, 'role' | 'organisation'> {
  readonly organisationId: number;
  readonly groups: readonly Group[];
  readonly isInvited?: boolean;
}

/** Gives the new row's id, or null when the address is taken. */
export async function insertUser(db: Database, row: UserRow, now: Date): Promise<number | null> {
  const added = await db
    .insertInto('users')
    .values({
      public_id: randomId(),
      email: row.email,
      first_name: row.firstName ?? null,
      surname: row.surname ?? null,
      organisation_id: row.organisationId,
      groups: JSON.stringify(row.groups),
      password_hash: row.passwordHash ?? null,
      is_active: 1,
      is_sample: flag(row.isSample),
      is_nav_bar_expanded: 1,
      invited_at: row.isInvited ? now.toISOString() : null,
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  return added?.id ?? null;
}

export async function addUser(db: Database, draft: NewUser, now: Date): Promise<void> {
  const email = emailKey(draft.email);
  if (!/^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(email) || email.length > 254) {
    throw new Refusal('BAD_USER_INPUT', untranslated(`"${draft.email}" is not an e-mail address.`));
  }
  const organisation = await organisationNamed(db, draft.organisation);
  const groups = groupsOf(draft.role);
  if (roleOf(groups, organisation.isVendor) !== draft.role) {
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(
        organisation.isVendor
          ? `${draft.role} is a role in a customer's organisation. Name the organisation.`
          : `${draft.role} is a role in the vendor's own organisation, not in ${organisation.name}.`,
      ),
    );
  }
  const row = { ...draft, email, organisationId: organisation.id, groups };
  if ((await insertUser(db, row, now)) === null)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`A user with the address ${email} already exists.`),
    );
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
