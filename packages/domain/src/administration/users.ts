import type { Group, Role } from '../access';

export const GROUPS = ['Content', 'Contributor', 'Account Management'] as const satisfies Group[];
export const LONGEST_PERSON_NAME = 100;

export const USER_STATUSES = ['active', 'invited', 'invitationExpired', 'disabled'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

export interface ManagedUser {
  readonly userId: string;
  /** The name, or the address when there is none. */
  readonly userName: string;
  readonly email: string;
  readonly firstName: string | null;
  readonly surname: string | null;
  readonly organisationId: string;
  readonly organisationName: string;
  readonly isVendorStaff: boolean;
  readonly groups: readonly Group[];
  readonly role: Role;
  readonly status: UserStatus;
  readonly hasTwoFactor: boolean;
  readonly lastLogin: string | null;
}

export interface UserChange {
  readonly firstName?: string;
  readonly surname?: string;
  readonly groups?: readonly Group[];
}

/** The groups that a role may give or take away, in an organisation that it administers. */
export function groupsHandedOutBy(role: Role, isVendor: boolean): readonly Group[] {
  if (role === 'GLBADM') return GROUPS;
  if (isVendor) return [];
  if (role === 'GLBACCTMNGMT') return GROUPS;
  return role === 'ORGADM' || role === 'ORGACCTMNGMT' ? ['Content', 'Account Management'] : [];
}

/** No one acts on a user who has more say than they do. An invitation has no say yet. */
export function canManageUser(
  role: Role,
  user: Pick<ManagedUser, 'role' | 'isVendorStaff' | 'status'>,
): boolean {
  if (groupsHandedOutBy(role, user.isVendorStaff).length === 0) return false;
  return role !== 'ORGACCTMNGMT' || user.role !== 'ORGADM' || isInvited(user);
}

export function isInvited({ status }: Pick<ManagedUser, 'status'>): boolean {
  return status === 'invited' || status === 'invitationExpired';
}

export type UserAction = 'resend' | 'revoke' | 'disable' | 'enable' | 'resetTwoFactor' | 'remove';

/** Who is administering. */
export interface Administrator {
  readonly role: Role;
  readonly userId: string | undefined;
}

/** What is offered for a user. The server checks each again. */
export function userActionsFor(admin: Administrator, user: ManagedUser): UserAction[] {
  if (user.userId === admin.userId || !canManageUser(admin.role, user)) return [];
  if (isInvited(user)) return ['resend', 'revoke'];
  const actions: UserAction[] = [user.status === 'active' ? 'disable' : 'enable', 'remove'];
  return user.hasTwoFactor ? ['resetTwoFactor', ...actions] : actions;
}
