import { canManageUser, groupsHandedOutBy, type Group } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { say, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';
import type { OrganisationRecord } from './organisationDirectory';
import { usersOf, type UserRecord } from './userDirectory';

export function refuseGroupsNotHandedOut(
  { viewer }: Context,
  groups: readonly Group[],
  isVendor: boolean,
): void {
  const allowed = groupsHandedOutBy(viewer.role, isVendor);
  const barred = groups.find((group) => !allowed.includes(group));
  if (barred)
    throw new Refusal('FORBIDDEN', say('administration:groupNotYours', { group: barred }));
}

export function refuseSuperior({ viewer }: Context, user: UserRecord): void {
  if (!canManageUser(viewer.role, user))
    throw new Refusal('FORBIDDEN', say('administration:superior', { email: user.email }));
}

export function refuseSelf({ viewer }: Context, user: UserRecord, message: Message): void {
  if (user.rowId === viewer.userId) throw new Refusal('FORBIDDEN', message);
}

const isWorkingGlobalAdmin = ({ role, status }: UserRecord): boolean =>
  role === 'GLBADM' && status === 'active';

export async function refuseLastGlobalAdmin(context: Context, user: UserRecord): Promise<void> {
  if (!isWorkingGlobalAdmin(user)) return;
  const staff = await usersOf(context, { organisationRowIds: [user.organisationRowId] });
  if (staff.filter(isWorkingGlobalAdmin).length > 1) return;
  throw new Refusal('CONFLICT', say('administration:lastGlobalAdmin'));
}

export function freeAccountsOf({ accountsAllowed, accountsUsed }: OrganisationRecord): number {
  return (accountsAllowed ?? Infinity) - accountsUsed;
}
