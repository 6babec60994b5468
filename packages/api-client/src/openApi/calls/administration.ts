import { z } from 'zod/mini';
import * as shapes from '../../contract';
import { ANY_FILE, NO_CONTENT, type RestCall, type RestCalls } from '../call';

const optionalText = z.optional(z.string());

const change = (summary: string, body: z.ZodMiniType): RestCall => ({
  summary,
  body,
  replies: NO_CONTENT,
  refusals: [404, 409],
});

export const administrationCalls: RestCalls = {
  'POST /api/organisation/create': {
    ...change(
      'Add an organisation, which needs a name and an allowed domain',
      shapes.organisationRequest,
    ),
    replies: { 200: shapes.organisationCreatedReply },
  },
  'POST /api/organisation/update': change(
    'Change an organisation. Each field needs its own right',
    shapes.organisationUpdateRequest,
  ),
  'POST /api/organisation/update/state': change(
    'Suspend or restore an organisation',
    shapes.organisationStateRequest,
  ),
  'GET /api/organisation/check_duplicate': {
    summary: 'Whether another organisation has the name or the codename',
    parameters: { name: optionalText, codename: optionalText, organisationId: optionalText },
    replies: { 200: shapes.duplicateReply },
  },
  'POST /api/user/invitation': {
    ...change('Invite the addresses in a pasted list', shapes.invitationRequest),
    replies: { 200: shapes.invitationReply },
  },
  'POST /api/user/invitation/resend': {
    ...change('Send an invitation again', shapes.managedUserRequest),
    refusals: [404, 409, 429],
  },
  'POST /api/user/invitation/revoke': change('Revoke an invitation', shapes.managedUserRequest),
  'POST /api/user/update': change("Change a user's name or groups", shapes.userUpdateRequest),
  'POST /api/user/activate': change('Activate or deactivate a user', shapes.userActivationRequest),
  'POST /api/user/remove': change('Remove a user', shapes.managedUserRequest),
  'POST /api/user/reset/totp': change("Turn a user's two-factor off", shapes.managedUserRequest),
  'GET /api/subscription': {
    summary: 'Every subscription',
    replies: { 200: shapes.subscriptionsReply },
  },
  'POST /api/subscription': change('Add a subscription', shapes.subscriptionRequest),
  'PUT /api/subscription/{id}': change('Rename a subscription', shapes.subscriptionRequest),
  'DELETE /api/subscription/{id}': {
    summary: 'Remove a subscription',
    replies: NO_CONTENT,
    refusals: [409],
  },
};

const overview = { replies: { 200: shapes.sourcesReply }, refusals: [409] };

export const sourceCalls: RestCalls = {
  'GET /api/sources': {
    summary: 'The live sources and their last runs',
    replies: overview.replies,
  },
  'POST /api/sources': {
    ...overview,
    summary: 'Add a MISP feed, which needs a name, an address and a subscription',
    body: shapes.sourceChangeRequest,
  },
  'PUT /api/sources/{id}': {
    ...overview,
    summary: 'Change a source',
    body: shapes.sourceChangeRequest,
  },
  'DELETE /api/sources/{id}': { ...overview, summary: 'Remove a MISP feed', refusals: [400, 409] },
  'POST /api/sources/{id}/run': { ...overview, summary: 'Start fetching a source' },
  'POST /api/sources/{id}/upload': {
    ...overview,
    summary: 'Start importing a file in place of a fetch',
    parameters: { name: optionalText },
    body: ANY_FILE,
  },
};
