import { ACTIONS, RESOURCES, ROLES, SIGN_IN_STEPS } from '@farwatch/domain';
import { z } from 'zod/mini';

/** The body of every REST reply whose status is not 2xx. */
export const errorReply = z.object({
  code: z.string(),
  message: z.string(),
  /** With a fault: the request's id, by which the operator finds it in the log. */
  reference: z.optional(z.string()),
});
export type ErrorReply = z.infer<typeof errorReply>;

/** `POST /api/auth/login` answers 204 and sets the cookie, a `stepReply`, or 401 with `INVALID_CREDENTIALS`. */
export const signInRequest = z.object({ email: z.string(), password: z.string() });
export type SignInRequest = z.infer<typeof signInRequest>;

/** `POST /api/auth/totp`, with a code from the app or a recovery code. */
export const codeRequest = z.object({ code: z.string() });

/** From a call of signing in that leaves something to do, and from `GET /api/auth/step`. */
export const stepReply = z.object({ next: z.enum(SIGN_IN_STEPS) });
export type StepReply = z.infer<typeof stepReply>;

/** `POST /api/auth/sample` signs in as one of the accounts that the config lists. */
export const sampleSignInRequest = z.object({ email: z.string() });
export type SampleSignInRequest = z.infer<typeof sampleSignInRequest>;

/** `GET /api/config`, which needs no session. */
export const configReply = z.object({
  vendorName: z.string(),
  vendorLogoUrl: z.nullable(z.string()),
  contactEmail: z.nullable(z.string()),
  mispUrl: z.nullable(z.string()),
  iocTypes: z.array(z.string()),
  /** The hours for which an invitation's link works. */
  invitationTimeout: z.number(),
  hasSampleData: z.boolean(),
  /** Empty unless this very request may use them. */
  sampleAccounts: z.array(
    z.object({
      email: z.string(),
      name: z.string(),
      role: z.enum(ROLES),
      organisationName: z.string(),
    }),
  ),
});
export type ConfigReply = z.infer<typeof configReply>;

/** `GET /api/user/permission` */
export const permissionReply = z.object({
  data: z.tuple([
    z.object({
      role: z.enum(ROLES),
      rules: z.array(z.object({ action: z.enum(ACTIONS), resource: z.enum(RESOURCES) })),
      subscription: z.object({
        dossiers: z.boolean(),
        sightings: z.boolean(),
        cves: z.boolean(),
        feed: z.boolean(),
      }),
    }),
  ]),
});
export type PermissionReply = z.infer<typeof permissionReply>;

/** `GET /api/user/detail/` */
export const userReply = z.object({
  id: z.string(),
  first_name: z.nullable(z.string()),
  surname: z.nullable(z.string()),
  email: z.string(),
  /** Null while it is pending. */
  ai_search_consent: z.nullable(z.boolean()),
  ai_search_consent_date: z.nullable(z.string()),
  organisation_id: z.string(),
  organisation_name: z.string(),
  is_2fa_enabled: z.boolean(),
  language: z.nullish(z.string()),
});
export type UserReply = z.infer<typeof userReply>;
