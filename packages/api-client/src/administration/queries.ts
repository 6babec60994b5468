import type {
  Counted,
  Group,
  ManagedOrganisation,
  ManagedSubscription,
  ManagedUser,
  OrganisationSort,
  Role,
  TableState,
  UserSort,
  UserStatus,
} from '@farwatch/domain';
import { useApiQuery, type ApiQuery } from '../transport';
import {
  organisationListing,
  organisationQuery,
  organisationSearching,
  userListing,
  userSearching,
} from './directory';
import { subscriptionsReply } from './rest';

/** Other admins change the same records, so each visit asks again. */
const FRESH = { staleTime: 0 };

export function useManagedOrganisations(
  search: string,
  table: TableState<OrganisationSort>,
): ApiQuery<Counted<ManagedOrganisation>> {
  return useApiQuery(
    ['administration', 'organisations', search, table],
    async (transport, signal) => {
      const asked = search
        ? transport.graphql(organisationSearching, { search, ...table }, signal)
        : transport.graphql(organisationListing, table, signal);
      return (await asked).found;
    },
    { ...FRESH, keepPrevious: true },
  );
}

/** The user's own, without an id. */
export function useManagedOrganisation(id?: string): ApiQuery<ManagedOrganisation> {
  return useApiQuery(
    ['administration', 'organisation', id],
    async (transport, signal) =>
      (await transport.graphql(organisationQuery, { id }, signal)).organisationBasic,
    FRESH,
  );
}

export interface UserSelection {
  readonly search: string;
  readonly status: UserStatus | null;
  readonly organisationId?: string;
}

export function useManagedUsers(
  { search, status, organisationId: id }: UserSelection,
  table: TableState<UserSort>,
): ApiQuery<Counted<ManagedUser>> {
  const variables = { id, status, ...table };
  return useApiQuery(
    ['administration', 'users', search, variables],
    async (transport, signal) => {
      const { found } = await (search
        ? transport.graphql(userSearching, { search, ...variables }, signal)
        : transport.graphql(userListing, variables, signal));
      const content = found.content.map((user) => ({
        ...user,
        groups: user.groups as readonly Group[],
        role: user.role as Role,
      }));
      return { totalCount: found.totalCount, content };
    },
    { ...FRESH, keepPrevious: true },
  );
}

export function useManagedSubscriptions(enabled = true): ApiQuery<readonly ManagedSubscription[]> {
  return useApiQuery(
    ['administration', 'subscriptions'],
    async (transport, signal) =>
      (await transport.get('/subscription', subscriptionsReply, signal)).subscriptions,
    { ...FRESH, enabled },
  );
}
