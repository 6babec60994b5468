import { z } from 'zod/mini';
import * as shapes from '../../contract';
import { NO_CONTENT, type RestCalls } from '../call';

const signingIn = {
  access: 'open',
  replies: { 200: shapes.stepReply, 204: null },
  refusals: [401, 429],
} as const;

export const sessionCalls: RestCalls = {
  'POST /api/auth/login': {
    ...signingIn,
    summary: 'Sign in. 204 sets the cookie, and 200 names a further step',
    body: shapes.signInRequest,
  },
  'POST /api/auth/totp': {
    ...signingIn,
    summary: 'Finish signing in, with a code from the app or a recovery code',
    body: shapes.codeRequest,
  },
  'POST /api/auth/sample': {
    ...signingIn,
    summary: 'Sign in as one of the sample accounts that the config lists',
    body: shapes.sampleSignInRequest,
  },
  'GET /api/auth/step': {
    summary: 'The step of signing in that this browser has reached',
    access: 'open',
    replies: { 200: shapes.stepReply },
  },
  'POST /api/auth/logout': { summary: 'End the session', access: 'open', replies: NO_CONTENT },
  'POST /api/setup/check': {
    summary: 'Check the link that makes the first admin',
    access: 'open',
    body: shapes.setupLinkRequest,
    replies: NO_CONTENT,
  },
  'POST /api/setup': {
    ...signingIn,
    summary: 'Make the first admin, and sign in',
    body: shapes.setupRequest,
  },
  'POST /api/user/registration/check': {
    summary: 'Whom an invitation is for',
    access: 'open',
    body: shapes.linkRequest,
    replies: { 200: shapes.linkHolderReply },
  },
  'POST /api/user/registration': {
    ...signingIn,
    summary: 'Accept an invitation, and sign in',
    body: shapes.registrationRequest,
  },
  'POST /api/user/reset/password': {
    summary: 'Mail a reset link. The reply does not tell whether the account exists',
    access: 'open',
    body: shapes.resetLinkRequest,
    replies: NO_CONTENT,
    refusals: [429],
  },
  'POST /api/user/reset/password/check': {
    summary: 'Whom a reset link is for',
    access: 'open',
    body: shapes.linkRequest,
    replies: { 200: shapes.linkHolderReply },
  },
  'PUT /api/user/reset/password': {
    summary: 'Set a new password by a reset link, without signing in',
    access: 'open',
    body: shapes.passwordResetRequest,
    replies: NO_CONTENT,
  },
};

const sensitive = { access: 'session', body: shapes.proofRequest, refusals: [409, 429] } as const;

export const profileCalls: RestCalls = {
  'GET /api/user/detail': { summary: 'Who is signed in', replies: { 200: shapes.userReply } },
  'GET /api/user/permission': {
    summary: "The user's role, rules and subscription",
    replies: { 200: shapes.permissionReply },
  },
  'PUT /api/user/profile': {
    summary: 'Change the name or the language',
    body: shapes.profileRequest,
    replies: NO_CONTENT,
  },
  'PUT /api/user/password': {
    ...sensitive,
    summary: 'Change the password',
    body: shapes.passwordChangeRequest,
    replies: NO_CONTENT,
  },
  'GET /api/user/sessions': {
    summary: "The user's sessions",
    replies: { 200: shapes.sessionsReply },
  },
  'DELETE /api/user/sessions': {
    ...sensitive,
    summary: 'End every other session',
    replies: NO_CONTENT,
  },
  'DELETE /api/user/sessions/{id}': { ...sensitive, summary: 'End a session', replies: NO_CONTENT },
  'GET /api/authorization/device': {
    summary: 'The state of the password and of two-factor',
    access: 'session',
    replies: { 200: shapes.securityReply },
  },
  'DELETE /api/authorization/device': {
    ...sensitive,
    summary: 'Turn two-factor off',
    replies: NO_CONTENT,
  },
  'POST /api/authorization/device/recovery_codes': {
    ...sensitive,
    summary: 'Replace the recovery codes',
    replies: { 200: shapes.recoveryCodesReply },
  },
  'POST /api/user/registration/totp': {
    ...sensitive,
    summary: 'Begin setting up two-factor',
    replies: { 200: shapes.twoFactorKeyReply },
  },
  'PUT /api/user/registration/totp': {
    ...sensitive,
    summary: 'Turn two-factor on, with a code of the new key',
    body: shapes.keyConfirmationRequest,
    replies: { 200: shapes.recoveryCodesReply },
  },
  'GET /api/tokens': { summary: "The user's API tokens", replies: { 200: shapes.tokensReply } },
  'POST /api/tokens': {
    summary: 'Make an API token. No other reply holds its secret',
    access: 'session',
    body: shapes.newTokenRequest,
    replies: { 201: shapes.newTokenReply },
    refusals: [409],
  },
  'DELETE /api/tokens/{id}': {
    summary: 'Revoke an API token',
    access: 'session',
    replies: { 200: shapes.tokensReply },
  },
  'GET /api/alerts/unsubscribe/{token}': {
    summary: 'Lead to the page that asks before unsubscribing',
    access: 'open',
    replies: { 302: null },
  },
  'POST /api/alerts/unsubscribe/{token}': {
    summary: 'Stop the mail that the link came with',
    access: 'open',
    replies: NO_CONTENT,
    refusals: [400],
  },
};

export const serviceCalls: RestCalls = {
  'GET /api/health': {
    summary: 'Whether the server is ready: it reaches its records and index, and is not stopping',
    access: 'open',
    replies: { 200: z.object({ status: z.literal('ok') }) },
    refusals: [503],
  },
  'GET /api/health/live': {
    summary: "Whether the server's process answers at all",
    access: 'open',
    replies: { 200: z.object({ status: z.literal('ok') }) },
  },
  'GET /api/config': {
    summary: 'What the portal needs before anyone signs in. `invitationTimeout` is in hours',
    access: 'open',
    replies: { 200: shapes.configReply },
  },
  'GET /api/maintenance': {
    summary: 'The maintenance window that is under way',
    access: 'open',
    replies: { 200: shapes.maintenanceReply },
  },
  'GET /api/openapi.json': {
    summary: 'This document',
    access: 'open',
    replies: { 200: z.looseObject({ openapi: z.string() }) },
  },
  'POST /api/graphql': {
    summary:
      "Run an operation of the GraphQL schema. A refusal's code is in the error's extensions",
    body: z.object({
      query: z.string(),
      variables: z.nullish(z.looseObject({})),
      operationName: z.nullish(z.string()),
    }),
    replies: {
      200: z.partial(
        z.object({
          data: z.nullable(z.looseObject({})),
          errors: z.array(
            z.object({
              message: z.string(),
              extensions: z.optional(z.looseObject({ code: z.optional(z.string()) })),
            }),
          ),
        }),
      ),
    },
  },
};
