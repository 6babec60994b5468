import { OTP_DIGITS } from '@farwatch/domain';
import { Secret, TOTP } from 'otpauth';

const STEP_SECONDS = 30;
const DRIFT_STEPS = 1;
/** The only algorithm that every authenticator app has. */
const SETTINGS = { algorithm: 'SHA1', digits: OTP_DIGITS, period: STEP_SECONDS };

/** 160 bits, in base 32. */
export function newOtpSecret(): string {
  return new Secret({ size: 20 }).base32;
}

export function otpUri(secret: string, vendorName: string, email: string): string {
  // Apps split the label at its first colon.
  const issuer = vendorName.replaceAll(':', '');
  return new TOTP({ ...SETTINGS, secret, issuer, label: email }).toString();
}

/** Codes are shown in groups, and typed on any keyboard. */
export function tidyCode(code: string): string {
  return code
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toLowerCase();
}

/** The time step that the code belongs to, or null when it is wrong for now. */
export function stepOfCode(secret: string, code: string, now: Date): number | null {
  const token = tidyCode(code);
  if (token.length !== OTP_DIGITS || /\D/.test(token)) return null;
  const timestamp = now.getTime();
  const drift = new TOTP({ ...SETTINGS, secret }).validate({
    token,
    timestamp,
    window: DRIFT_STEPS,
  });
  return drift === null ? null : Math.floor(timestamp / 1000 / STEP_SECONDS) + drift;
}
