import {
  domainOfMailbox,
  GROUPS,
  isInvited,
  LONGEST_PERSON_NAME,
  MOST_INVITEES,
  type Group,
  type InvitationOutcome,
  type InvitationResult,
  type Invitee,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { revokeLinks } from '../accounts/links';
import { emailKey, insertUser } from '../accounts/users';
import { audit } from '../audit/record';
import { cancelMail } from '../mail/outbox';
import { INVITATION } from './invitationLetter';
import { requireOrganisation, type OrganisationRecord } from './organisationDirectory';
import { usersOf, type UserRecord } from './userDirectory';
import { freeAccountsOf, refuseGroupsNotHandedOut, refuseSuperior } from './userRights';

/** Only the vendor's organisation can be without domains, and then it takes any address. */
function isAllowed({ allowedDomains }: OrganisationRecord, domain: string | null): boolean {
  return allowedDomains.length === 0 || allowedDomains.some((one) => one === domain);
}

function refuseWhenShut({ status, organisationName }: OrganisationRecord): void {
  if (status !== 'suspended' && status !== 'trialExpired') return;
  const key = status === 'suspended' ? 'administration:suspended' : 'administration:trialExpired';
  throw new Refusal('CONFLICT', say(key, { organisation: organisationName }));
}

function mailInvitation({ db, viewer, now }: Context, userId: number): Promise<void> {
  return INVITATION.queue(
    db,
    { userId, causedBy: viewer.userId },
    { inviter: viewer.email },
    now(),
  );
}

/** Call it in the transaction that read the organisation: that is what keeps its account limit. */
export async function invite(
  context: Context,
  organisation: OrganisationRecord,
  invitees: readonly Invitee[],
  asked: readonly Group[],
): Promise<InvitationResult[]> {
  const groups = GROUPS.filter((group) => asked.includes(group));
  refuseGroupsNotHandedOut(context, groups, organisation.isVendor);
  refuseWhenShut(organisation);
  if (invitees.length === 0 || invitees.length > MOST_INVITEES) {
    const message = say('administration:inviteeCount', {
      count: MOST_INVITEES,
      length: invitees.length,
    });
    throw new Refusal('BAD_USER_INPUT', message);
  }
  const users = await usersOf(context, { organisationRowIds: [organisation.rowId] });
  const members = new Map(users.map((user) => [user.email, user]));
  const seen = new Set<string>();
  let free = freeAccountsOf(organisation);

  async function inviteOne(invitee: Invitee): Promise<InvitationOutcome> {
    const email = emailKey(invitee.email);
    const domain = domainOfMailbox(email);
    if (!domain) return 'notAnAddress';
    if (seen.has(email)) return 'repeated';
    seen.add(email);
    const member = members.get(email);
    if (member) return isInvited(member) ? 'alreadyInvited' : 'alreadyMember';
    if (!isAllowed(organisation, domain)) return 'domainNotAllowed';
    if (free <= 0) return 'limitReached';

    const draft = {
      email,
      firstName: invitee.firstName?.slice(0, LONGEST_PERSON_NAME),
      surname: invitee.surname?.slice(0, LONGEST_PERSON_NAME),
      organisationId: organisation.rowId,
      groups,
      isInvited: true,
      // A real user would shut out the sample's accounts, and with them whoever is inviting.
      isSample: context.viewer.isSample,
    };
    const userId = await insertUser(context.db, draft, context.now());
    if (userId === null) return 'unavailable';
    free--;
    await mailInvitation(context, userId);
    await audit(context, 'userInvited', email, {
      organisationId: organisation.rowId,
      detail: `Groups: ${groups.join(', ')}`,
    });
    return 'invited';
  }

  const results: InvitationResult[] = [];
  for (const invitee of invitees)
    results.push({ email: invitee.email, outcome: await inviteOne(invitee) });
  return results;
}

function requireInvitation(context: Context, user: UserRecord): void {
  refuseSuperior(context, user);
  if (!isInvited(user))
    throw new Refusal('CONFLICT', say('administration:alreadyRegistered', { email: user.email }));
}

/** The earlier link stops working at once. */
export async function resendInvitation(context: Context, user: UserRecord): Promise<void> {
  const { db, now } = context;
  requireInvitation(context, user);
  const organisation = await requireOrganisation(context, user.organisationId);
  refuseWhenShut(organisation);
  if (!isAllowed(organisation, domainOfMailbox(user.email)))
    throw new Refusal(
      'CONFLICT',
      say('administration:domainNoLongerAllowed', { email: user.email }),
    );
  await revokeLinks(db, user.rowId);
  await cancelMail(db, [user.rowId], now());
  await mailInvitation(context, user.rowId);
  await audit(context, 'userInvited', user.email, {
    organisationId: user.organisationRowId,
    detail: 'Sent again',
  });
}

export async function revokeInvitation(context: Context, user: UserRecord): Promise<void> {
  requireInvitation(context, user);
  await context.db.deleteFrom('users').where('id', '=', user.rowId).execute();
  await audit(context, 'invitationRevoked', user.email, { organisationId: user.organisationRowId });
}
