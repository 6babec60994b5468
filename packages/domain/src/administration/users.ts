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
