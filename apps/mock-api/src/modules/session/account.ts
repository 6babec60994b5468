import type { AuditAction } from '@farwatch/domain';
import { compiledOnce } from '../../database/compiledOnce';
import type { Database } from '../../database/tables';
import { audit } from '../audit/record';
import type { Caller } from './caller';

/** What signing in needs to know of a user, whether or not they may sign in. */
export interface Account {
  readonly userId: number;
  readonly email: string;
  readonly isSample: boolean;
  readonly organisation: { readonly id: number };
  readonly passwordHash: string | null;
  readonly isTwoFactorRequired: boolean;
  /** Null while two-factor is off. */
  readonly twoFactorSince: string | null;
}

const accountRows = compiledOnce((db, userId: number) =>
  db
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'users.organisation_id')
    .leftJoin('two_factor_keys', 'two_factor_keys.user_id', 'users.id')
    .select(['users.email', 'users.is_sample', 'users.organisation_id', 'users.password_hash'])
    .select(['organisations.requires_two_factor', 'two_factor_keys.enabled_at'])
    .where('users.id', '=', userId),
);

export async function loadAccount(db: Database, userId: number): Promise<Account> {
  const [row] = await accountRows(db, userId);
  if (!row) throw new Error(`There is no user ${userId}.`);
  return {
    userId,
    email: row.email,
    isSample: row.is_sample === 1,
    organisation: { id: row.organisation_id },
    passwordHash: row.password_hash,
    isTwoFactorRequired: row.requires_two_factor === 1,
    twoFactorSince: row.enabled_at,
  };
}

export function mustEnrol(account: Account): boolean {
  return account.isTwoFactorRequired && account.twoFactorSince === null;
}

/** An address with no account is not recorded: it may be a password, typed in the wrong field. */
export function auditAccount(
  { db, now, address }: Caller,
  account: Account | null,
  action: AuditAction,
  note?: string,
): Promise<void> {
  const detail = [note, address && `From ${address}`].filter(Boolean).join('. ') || undefined;
  const viewer = account ?? undefined;
  return audit({ db, now, viewer }, action, account?.email ?? 'Unknown account', { detail });
}
