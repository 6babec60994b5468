import { LONGEST_PERSON_NAME } from '@farwatch/domain';
import { z } from 'zod/mini';

const name = z.string().check(z.maxLength(LONGEST_PERSON_NAME));
const personalName = { firstName: name, surname: name };
const link = { uid: z.string(), token: z.string() };

/** `POST /api/user/registration/check` and `POST /api/user/reset/password/check` */
export const linkRequest = z.object(link);
export const linkHolderReply = z.object({
  email: z.string(),
  firstName: z.string(),
  surname: z.string(),
  organisationName: z.string(),
});

/** `POST /api/user/registration` accepts an invitation and signs in. */
export const registrationRequest = z.object({ ...link, ...personalName, password: z.string() });

/** `POST /api/setup/check` */
export const setupLinkRequest = z.object({ token: z.string() });
/** `POST /api/setup` makes the first admin and signs in. */
export const setupRequest = z.object({
  token: z.string(),
  email: z.string(),
  ...personalName,
  password: z.string(),
});

/** `POST /api/user/reset/password` answers 204 whether or not the address has an account. */
export const resetLinkRequest = z.object({ email: z.string() });
/** `PUT /api/user/reset/password` */
export const passwordResetRequest = z.object({ ...link, password: z.string() });

/** `PUT /api/user/profile` changes the fields that it is given. */
export const profileRequest = z.partial(
  z.object({ ...personalName, language: z.string().check(z.maxLength(35)) }),
);

/** The body of a sensitive change. */
export const proofRequest = z.partial(z.object({ password: z.string(), code: z.string() }));

/** `PUT /api/user/password` */
export const passwordChangeRequest = z.object({
  password: z.optional(z.string()),
  newPassword: z.string(),
});

/** `GET /api/authorization/device` */
export const securityReply = z.object({
  hasPassword: z.boolean(),
  isJustSignedIn: z.boolean(),
  isTwoFactorRequired: z.boolean(),
  twoFactor: z.nullable(z.object({ enabledAt: z.string(), recoveryCodesLeft: z.number() })),
});

/** From `POST /api/user/registration/totp`. */
export const twoFactorKeyReply = z.object({
  ticket: z.string(),
  secret: z.string(),
  uri: z.string(),
});
/** `PUT /api/user/registration/totp` */
export const keyConfirmationRequest = z.object({ ticket: z.string(), code: z.string() });
/** From that call, and from `POST /api/authorization/device/recovery_codes`. */
export const recoveryCodesReply = z.object({ recoveryCodes: z.array(z.string()) });

/** `GET /api/user/sessions` */
export const sessionsReply = z.array(
  z.object({
    id: z.string(),
    isCurrent: z.boolean(),
    userAgent: z.nullable(z.string()),
    address: z.nullable(z.string()),
    startedAt: z.string(),
    lastActiveAt: z.string(),
  }),
);
