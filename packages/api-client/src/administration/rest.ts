import { GROUPS, INVITATION_OUTCOMES, LONGEST_PERSON_NAME } from '@farwatch/domain';
import { z } from 'zod/mini';

const texts = z.readonly(z.array(z.string()));
const day = z.nullable(z.string());
const groups = z.readonly(z.array(z.enum(GROUPS)).check(z.minLength(1)));
const personName = z.string().check(z.maxLength(LONGEST_PERSON_NAME));

/** `POST /api/organisation/create`, which needs a name and an allowed domain. */
export const organisationRequest = z.partial(
  z.strictObject({
    name: z.string(),
    codename: z.string(),
    allowedDomains: texts,
    accountsAllowed: z.nullable(z.number()),
    subscriptions: texts,
    dossiers: z.boolean(),
    sightings: z.boolean(),
    cves: z.boolean(),
    feed: z.boolean(),
    trialEndsOn: day,
    contractStartsOn: day,
    contractEndsOn: day,
    administrators: texts,
    techContact: z.string(),
    requiresTwoFactor: z.boolean(),
  }),
);

export const organisationCreatedReply = z.object({ organisationId: z.string() });

/** `POST /api/organisation/update`. Each field that is sent needs its own right. */
export const organisationUpdateRequest = z.extend(organisationRequest, {
  organisationId: z.string(),
});

/** `POST /api/organisation/update/state` */
export const organisationStateRequest = z.strictObject({
  organisationId: z.string(),
  isSuspended: z.boolean(),
});

/** `GET /api/organisation/check_duplicate?name=&codename=&organisationId=`: which are taken. */
export const duplicateReply = z.object({ name: z.boolean(), codename: z.boolean() });

/** `POST /api/user/invitation`. `text` is a pasted list. The default group is Content. */
export const invitationRequest = z.strictObject({
  organisationId: z.string(),
  text: z.string().check(z.maxLength(100_000)),
  groups: z.optional(groups),
});

export const invitationReply = z.object({
  results: z.array(z.object({ email: z.string(), outcome: z.enum(INVITATION_OUTCOMES) })),
});

/** `POST /api/user/remove`, `/invitation/resend`, `/invitation/revoke` and `/reset/totp` */
export const managedUserRequest = z.strictObject({ userId: z.string() });

/** `POST /api/user/update` */
export const userUpdateRequest = z.extend(managedUserRequest, {
  firstName: z.optional(personName),
  surname: z.optional(personName),
  groups: z.optional(groups),
});

/** `POST /api/user/activate` */
export const userActivationRequest = z.extend(managedUserRequest, { isActive: z.boolean() });

/** `POST /api/subscription` and `PUT /api/subscription/ID` */
export const subscriptionRequest = z.strictObject({ name: z.string() });

/** `GET /api/subscription` */
export const subscriptionsReply = z.object({
  subscriptions: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      isPublic: z.boolean(),
      organisationCount: z.number(),
      reportCount: z.number(),
    }),
  ),
});
