import type {
  Group,
  InvitationResult,
  OrganisationChange,
  TakenNames,
  UserAction,
  UserChange,
} from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import { useApi } from '../transport';
import { duplicateReply, invitationReply, organisationCreatedReply } from './rest';
import { useChanging } from './useChanging';

const retryMutation = graphql(`
  mutation RetryMail($id: String!) {
    retryMail(id: $id)
  }
`);

const USER_CALLS: Record<UserAction, readonly [path: string, body?: object]> = {
  resend: ['invitation/resend'],
  revoke: ['invitation/revoke'],
  disable: ['activate', { isActive: false }],
  enable: ['activate', { isActive: true }],
  resetTwoFactor: ['reset/totp'],
  remove: ['remove'],
};

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface AdministrationCalls {
  /** Gives the new organisation's id. */
  createOrganisation(fields: OrganisationChange): Promise<string>;
  updateOrganisation(id: string, change: OrganisationChange): Promise<unknown>;
  setSuspended(id: string, isSuspended: boolean): Promise<unknown>;
  checkDuplicate(names: { name: string; codename: string }, ownId?: string): Promise<TakenNames>;
  invite(id: string, text: string, groups: readonly Group[]): Promise<InvitationResult[]>;
  updateUser(id: string, change: UserChange): Promise<unknown>;
  actOnUser(id: string, action: UserAction): Promise<unknown>;
  /** Without an id it adds one. */
  saveSubscription(name: string, id?: string): Promise<unknown>;
  removeSubscription(id: string): Promise<unknown>;
  retryMail(id: string): Promise<unknown>;
}

export function useAdministrationCalls(): AdministrationCalls {
  const { transport } = useApi();
  const change = useChanging('administration');
  const post = (path: string, body: object): Promise<Response> =>
    change(() => transport.send('POST', path, body));
  const subscriptionAt = (id: string): string => `/subscription/${encodeURIComponent(id)}`;
  return {
    async createOrganisation(fields) {
      const reply = await post('/organisation/create', fields);
      return organisationCreatedReply.parse(await reply.json()).organisationId;
    },
    updateOrganisation: (organisationId, fields) =>
      post('/organisation/update', { organisationId, ...fields }),
    setSuspended: (organisationId, isSuspended) =>
      post('/organisation/update/state', { organisationId, isSuspended }),
    checkDuplicate(names, organisationId = '') {
      const query = new URLSearchParams({ ...names, organisationId }).toString();
      return transport.get(`/organisation/check_duplicate?${query}`, duplicateReply);
    },
    async invite(organisationId, text, groups) {
      const reply = await post('/user/invitation', { organisationId, text, groups });
      return invitationReply.parse(await reply.json()).results;
    },
    updateUser: (userId, fields) => post('/user/update', { userId, ...fields }),
    actOnUser(userId, action) {
      const [path, body] = USER_CALLS[action];
      return post(`/user/${path}`, { userId, ...body });
    },
    saveSubscription: (name, id) =>
      id
        ? change(() => transport.send('PUT', subscriptionAt(id), { name }))
        : post('/subscription', { name }),
    removeSubscription: (id) => change(() => transport.send('DELETE', subscriptionAt(id))),
    retryMail: (id) => change(() => transport.graphql(retryMutation, { id })),
  };
}
