import {
  invitationRequest,
  managedUserRequest,
  organisationRequest,
  organisationStateRequest,
  organisationUpdateRequest,
  subscriptionRequest,
  userActivationRequest,
  userUpdateRequest,
} from '@farwatch/api-client/contract';
import { readInvitees } from '@farwatch/domain';
import type { z } from 'zod/mini';
import { HOUR_MS } from '../../database/times';
import type { Context } from '../../http/context';
import type { Policy } from '../../http/policy';
import { limitRate } from '../../http/rateLimit';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { invite, resendInvitation, revokeInvitation } from './invitations';
import { requireOrganisation } from './organisationDirectory';
import { createOrganisation, setSuspended, updateOrganisation } from './organisationEditing';
import { duplicatesOf } from './organisationRules';
import { administers, administersEveryone, asAdministrator, opens } from './policies';
import {
  addSubscription,
  listSubscriptions,
  removeSubscription,
  renameSubscription,
} from './subscriptionEditing';
import { requireUser, type UserRecord } from './userDirectory';
import { changeUser, removeUser, resetUsersTwoFactor, setActive } from './userEditing';

const RESENDING = { most: 5, withinMs: HOUR_MS };

function change<Body>(
  path: string,
  policy: Policy,
  shape: z.ZodMiniType<Body>,
  act: (context: Context, body: Body) => Promise<object> | Promise<void>,
): Route {
  return route('POST', path, policy, async (http, context) => {
    const body = await readJson(http, shape);
    const reply = await asAdministrator<unknown>(context, (within) => act(within, body));
    return reply ? http.json(reply) : http.body(null, 204);
  });
}

function userChange<Body extends { userId: string }>(
  path: string,
  shape: z.ZodMiniType<Body>,
  act: (context: Context, user: UserRecord, body: Body) => Promise<void>,
): Route {
  return change(path, administers, shape, async (context, body) =>
    act(context, await requireUser(context, body.userId), body),
  );
}

const organisationRoutes = [
  change(
    '/api/organisation/create',
    administersEveryone,
    organisationRequest,
    async (context, body) => ({
      organisationId: await createOrganisation(context, body),
    }),
  ),
  change(
    '/api/organisation/update',
    administers,
    organisationUpdateRequest,
    (context, { organisationId, ...fields }) => updateOrganisation(context, organisationId, fields),
  ),
  change(
    '/api/organisation/update/state',
    administersEveryone,
    organisationStateRequest,
    (context, { organisationId, isSuspended }) =>
      setSuspended(context, organisationId, isSuspended),
  ),
  route('GET', '/api/organisation/check_duplicate', administersEveryone, async (http, context) => {
    const { name, codename, organisationId } = http.req.query();
    return http.json(await duplicatesOf(context, { name, codename }, organisationId));
  }),
];

const userRoutes = [
  change('/api/user/invitation', administers, invitationRequest, async (context, body) => {
    const organisation = await requireOrganisation(context, body.organisationId);
    const invitees = readInvitees(body.text);
    return { results: await invite(context, organisation, invitees, body.groups ?? ['Content']) };
  }),
  route('POST', '/api/user/invitation/resend', administers, async (http, context) => {
    const { userId } = await readJson(http, managedUserRequest);
    await limitRate(context, `invitation:${(await requireUser(context, userId)).email}`, RESENDING);
    await asAdministrator(context, async (within) =>
      resendInvitation(within, await requireUser(within, userId)),
    );
    return http.body(null, 204);
  }),
  userChange('/api/user/invitation/revoke', managedUserRequest, revokeInvitation),
  userChange('/api/user/update', userUpdateRequest, changeUser),
  userChange('/api/user/activate', userActivationRequest, (context, user, { isActive }) =>
    setActive(context, user, isActive),
  ),
  userChange('/api/user/remove', managedUserRequest, removeUser),
  userChange('/api/user/reset/totp', managedUserRequest, resetUsersTwoFactor),
];

const editsSubscriptions = opens('subscriptions');

const subscriptionRoutes = [
  route('GET', '/api/subscription', editsSubscriptions, async (http, { db }) =>
    http.json({ subscriptions: await listSubscriptions(db) }),
  ),
  change('/api/subscription', editsSubscriptions, subscriptionRequest, (context, { name }) =>
    addSubscription(context, name),
  ),
  route('PUT', '/api/subscription/:id', editsSubscriptions, async (http, context) => {
    const [id = '', { name }] = [http.req.param('id'), await readJson(http, subscriptionRequest)];
    await asAdministrator(context, (within) => renameSubscription(within, id, name));
    return http.body(null, 204);
  }),
  route('DELETE', '/api/subscription/:id', editsSubscriptions, async (http, context) => {
    const id = http.req.param('id') ?? '';
    await asAdministrator(context, (within) => removeSubscription(within, id));
    return http.body(null, 204);
  }),
];

export const administrationRoutes: Route[] = [
  ...organisationRoutes,
  ...userRoutes,
  ...subscriptionRoutes,
];
