export const OTP_DIGITS = 6;

export interface PersonalName {
  readonly firstName: string;
  readonly surname: string;
}

/** What a sensitive change asks for again. `code` is from the app, or a recovery code. */
export interface Proof {
  readonly password?: string;
  readonly code?: string;
}

export interface AccountSecurity {
  /** A sample account has none. */
  readonly hasPassword: boolean;
  /** The session is so new that a first key can be set up without the password. */
  readonly isJustSignedIn: boolean;
  readonly isTwoFactorRequired: boolean;
  /** Null while two-factor is off. */
  readonly twoFactor: { readonly enabledAt: string; readonly recoveryCodesLeft: number } | null;
}

/** A key for an authenticator app, which counts once a code is sent back with its ticket. */
export interface TwoFactorKey {
  readonly ticket: string;
  /** Base 32, for typing in. */
  readonly secret: string;
  /** The `otpauth:` address that the QR code holds. */
  readonly uri: string;
}

/** What an invitation's or a reset's address carries. */
export interface OneTimeLink {
  readonly uid: string;
  readonly token: string;
}

export interface LinkHolder extends PersonalName {
  readonly email: string;
  readonly organisationName: string;
}

export interface ActiveSession {
  readonly id: string;
  readonly isCurrent: boolean;
  readonly userAgent: string | null;
  readonly address: string | null;
  readonly startedAt: string;
  readonly lastActiveAt: string;
}

/** The profile's pages, in order. Each is also a key of `paths`. */
export const PROFILE_SECTIONS = [
  'personalDetails',
  'changePassword',
  'changeTwoFactor',
  'activeSessions',
  'apiTokens',
  'alertSettings',
  'language',
] as const;
export type ProfileSection = (typeof PROFILE_SECTIONS)[number];
