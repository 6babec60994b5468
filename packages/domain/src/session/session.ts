import type { Role, Rule, Switches } from '../access';

export interface SampleAccount {
  readonly email: string;
  readonly name: string;
  readonly role: Role;
  readonly organisationName: string;
}

/** The vendor's settings that the portal needs. */
export interface PortalConfig {
  readonly vendorName: string;
  readonly vendorLogoUrl: string | null;
  readonly contactEmail: string | null;
  readonly mispUrl: string | null;
  readonly iocTypes: readonly string[];
  /** The hours for which an invitation's link works. */
  readonly invitationTimeout: number;
  readonly hasSampleData: boolean;
  readonly sampleAccounts: readonly SampleAccount[];
}

export interface Permissions {
  readonly role: Role;
  readonly rules: readonly Rule[];
  readonly subscription: Switches;
}

export interface SignedInUser {
  readonly id: string;
  readonly firstName: string | null;
  readonly surname: string | null;
  readonly email: string;
  readonly organisationId: string;
  readonly organisationName: string;
  /** Null while it is pending. */
  readonly aiSearchConsent: boolean | null;
  readonly isTwoFactorEnabled: boolean;
  /** A BCP 47 tag. Null until the user chooses. */
  readonly language: string | null;
}

export type ThemeChoice = 'light' | 'dark';

export interface PortalSettings {
  /** Null until the user chooses: the system's preference applies. */
  readonly theme: ThemeChoice | null;
  readonly isNavExpanded: boolean;
}

/** The name, else the e-mail, else null. Some directories write None or null for a missing name. */
export function displayNameOf(
  user: Pick<SignedInUser, 'firstName' | 'surname' | 'email'> | null,
): string | null {
  if (!user) return null;
  const words = `${user.firstName ?? ''} ${user.surname ?? ''}`.split(/\s+/);
  const name = words.filter((word) => word && word !== 'None' && word !== 'null').join(' ');
  return name || user.email || null;
}
