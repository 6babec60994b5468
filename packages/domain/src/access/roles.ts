export const ROLES = [
  'GLBADM',
  'ORGADM',
  'GLBACCTMNGMT',
  'ORGACCTMNGMT',
  'CNTRBR',
  'CNTNT',
] as const;
export type Role = (typeof ROLES)[number];

export type Group = 'Content' | 'Contributor' | 'Account Management';

/** A role is never stored: it follows from the user's groups and whose organisation they are in. */
export function roleOf(groups: readonly Group[], isVendor: boolean): Role {
  if (!groups.includes('Account Management')) {
    return groups.includes('Contributor') ? 'CNTRBR' : 'CNTNT';
  }
  const hasOtherGroup = groups.some((group) => group !== 'Account Management');
  if (isVendor) return hasOtherGroup ? 'GLBADM' : 'GLBACCTMNGMT';
  return hasOtherGroup ? 'ORGADM' : 'ORGACCTMNGMT';
}

const GROUPS_BY_ROLE: Record<Role, readonly Group[]> = {
  GLBADM: ['Content', 'Contributor', 'Account Management'],
  ORGADM: ['Content', 'Account Management'],
  GLBACCTMNGMT: ['Account Management'],
  ORGACCTMNGMT: ['Account Management'],
  CNTRBR: ['Content', 'Contributor'],
  CNTNT: ['Content'],
};

export function groupsOf(role: Role): readonly Group[] {
  return GROUPS_BY_ROLE[role];
}

/** These roles manage accounts and read no intelligence. */
export function isAccountManagement(role: Role): boolean {
  return role === 'GLBACCTMNGMT' || role === 'ORGACCTMNGMT';
}
