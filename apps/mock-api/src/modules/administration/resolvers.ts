import type {
  ManagedOrganisation,
  ManagedOrganisationPage,
  ManagedUserPage,
} from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import type { ArgumentsOf, Operations } from '../../http/operations';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { retryMail } from '../mail/outbox';
import { readAuditLog } from './auditLog';
import { byText } from './listing';
import {
  organisationPage,
  requireOrganisation,
  type OrganisationRecord,
} from './organisationDirectory';
import { readOutbox } from './outboxView';
import { administers, opens } from './policies';
import { userPage, usersOf, type UserRecord } from './userDirectory';

function onTheWire(organisation: OrganisationRecord): ManagedOrganisation {
  return { ...organisation, activity_range: organisation.activityRange };
}

async function listOrganisations(
  args: ArgumentsOf<'organisationListingAll'>,
  context: Context,
): Promise<ManagedOrganisationPage> {
  const { totalCount, content } = await organisationPage(context, args);
  return { totalCount, content: content.map(onTheWire) };
}

async function membersOf(context: Context, id?: string | null): Promise<UserRecord[]> {
  const { rowId } = await requireOrganisation(context, id);
  return usersOf(context, { organisationRowIds: [rowId] });
}

async function listUsers(
  args: ArgumentsOf<'userListingAll'>,
  context: Context,
): Promise<ManagedUserPage> {
  const { organisationId } = args;
  const users = await (organisationId ? membersOf(context, organisationId) : usersOf(context));
  return userPage(users, args, context.now());
}

export const administrationOperations: Operations = {
  organisationListingAll: [administers, listOrganisations],
  organisationSearchingAll: [administers, listOrganisations],
  organisationBasic: [
    administers,
    async ({ organisationId }, context) =>
      onTheWire(await requireOrganisation(context, organisationId)),
  ],
  userListingAll: [administers, listUsers],
  userSearchingAll: [administers, listUsers],
  userBasicAll: [
    administers,
    async ({ organisationId }, context) =>
      (await membersOf(context, organisationId)).sort(byText((user) => user.userName)),
  ],
  auditLog: [opens('audit'), readAuditLog],
  outbox: [opens('mail'), readOutbox],
  retryMail: [
    opens('mail'),
    async ({ id }, { db, now }) => {
      if (await retryMail(db, id, now())) return true;
      throw new Refusal('NOT_FOUND', say('administration:noFailedMail'));
    },
  ],
};
