import type { ManagedUser as WireUser } from '@farwatch/api-client/contract';
import {
  managesEveryOrganisation,
  roleOf,
  ROLES,
  USER_STATUSES,
  type Counted,
  type Group,
  type ManagedUser,
  type UserSort,
  type UserStatus,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { INVITATION } from './invitationLetter';
import { byCodePoints, byText, listPage, type Listing, type Order } from './listing';

export interface UserRecord extends ManagedUser {
  readonly rowId: number;
  readonly organisationRowId: number;
}

interface Selection {
  readonly organisationRowIds?: readonly number[];
  readonly userId?: string;
}

/** Never reaches beyond the organisations that the viewer administers. */
export async function usersOf(
  { db, viewer, now }: Context,
  { organisationRowIds, userId }: Selection = {},
): Promise<UserRecord[]> {
  const linked = db
    .selectFrom('one_time_links')
    .select('user_id')
    .where('kind', '=', 'invitation')
    .where('expires_at', '>', now().toISOString());
  const mailed = db
    .selectFrom('outbox')
    .select('user_id')
    .where('state', '=', 'queued')
    .where('kind', '=', INVITATION.kind);
  let query = db
    .selectFrom('users as person')
    .innerJoin('organisations as org', 'org.id', 'person.organisation_id')
    .leftJoin('two_factor_keys as factor', 'factor.user_id', 'person.id')
    .select(['person.id', 'person.public_id', 'email', 'first_name', 'surname', 'groups'])
    .select(['is_active', 'invited_at', 'last_login_at', 'factor.enabled_at', 'organisation_id'])
    .select(['org.public_id as org_public_id', 'org.name as org_name', 'is_vendor'])
    .select((row) => row('person.id', 'in', linked).or('person.id', 'in', mailed).as('is_awaited'));
  if (!managesEveryOrganisation(viewer.ability))
    query = query.where('org.id', '=', viewer.organisation.id);
  if (organisationRowIds) query = query.where('org.id', 'in', organisationRowIds);
  if (userId !== undefined) query = query.where('person.public_id', '=', userId);

  return (await query.execute()).map((row) => {
    const groups = JSON.parse(row.groups) as Group[];
    const invitation = row.is_awaited ? 'invited' : 'invitationExpired';
    const standing = row.invited_at ? invitation : 'active';
    return {
      rowId: row.id,
      organisationRowId: row.organisation_id,
      userId: row.public_id,
      userName: [row.first_name, row.surname].filter(Boolean).join(' ') || row.email,
      email: row.email,
      firstName: row.first_name,
      surname: row.surname,
      organisationId: row.org_public_id,
      organisationName: row.org_name,
      isVendorStaff: row.is_vendor === 1,
      groups,
      role: roleOf(groups, row.is_vendor === 1),
      status: row.is_active ? standing : 'disabled',
      hasTwoFactor: row.enabled_at !== null,
      lastLogin: row.last_login_at,
    };
  });
}

/** Another customer's user and a missing one give the same error. */
export async function requireUser(context: Context, userId: string): Promise<UserRecord> {
  const [user] = await usersOf(context, { userId });
  if (!user) throw new Refusal('NOT_FOUND', say('administration:noUser'));
  return user;
}

const ORDERS: Record<UserSort, Order<UserRecord>> = {
  last_login: byCodePoints((user) => user.lastLogin ?? ''),
  name: byText((user) => user.userName),
  email: byCodePoints((user) => user.email),
  organisation: byText((user) => user.organisationName),
  role: (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  status: (a, b) => USER_STATUSES.indexOf(a.status) - USER_STATUSES.indexOf(b.status),
};

export function userPage(
  users: readonly UserRecord[],
  listing: Listing<UserSort> & { readonly status?: UserStatus | null },
  now: Date,
): Counted<WireUser> {
  const { totalCount, content } = listPage(
    users.filter(({ status }) => status === (listing.status ?? status)),
    listing,
    {
      textsOf: (user) => [user.userName, user.email, user.userId, user.organisationName],
      orders: ORDERS,
      tieBreak: ORDERS.email,
    },
    now,
  );
  return { totalCount, content: content.map((user) => ({ ...user, last_login: user.lastLogin })) };
}
