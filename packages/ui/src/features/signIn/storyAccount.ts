import type { AccountSecurity } from '@farwatch/domain';

export const WITHOUT_TWO_FACTOR: AccountSecurity = {
  hasPassword: true,
  isJustSignedIn: false,
  isTwoFactorRequired: false,
  twoFactor: null,
};

export const STORY_CODES = [...'abcdefghjk'].map((letter) => `${letter.repeat(4)}-2345-6789-wxyz`);

const secret = 'EXAMPLE2EXAMPLE3EXAMPLE4EXAMPLE5';
export const STORY_KEY = {
  ticket: 'ticket',
  secret,
  uri: `otpauth://totp/Farwatch:ada%40vendor.example?issuer=Farwatch&secret=${secret}`,
};
