import { isInvited, type InvitationOutcome } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { Refusal } from '../../refusal';
import { emailKey } from '../accounts/users';
import { invite, revokeInvitation } from './invitations';
import { requireOrganisation } from './organisationDirectory';
import { usersOf } from './userDirectory';
import { changeGroups } from './userEditing';

const ADMINISTRATION = 'Account Management';

const REASONS: Partial<Record<InvitationOutcome, string>> = {
  domainNotAllowed: 'is outside the allowed domains',
  limitReached: 'would exceed the accounts allowed',
  unavailable: 'belongs to another organisation',
};

/** Members are promoted or demoted, and anyone else is invited. All of it happens, or none. */
export async function setAdministrators(
  context: Context,
  organisationId: string,
  addresses: readonly string[],
): Promise<void> {
  const { rowId, administrators } = await requireOrganisation(context, organisationId);
  const wanted = new Set(addresses.map(emailKey));
  for (const user of await usersOf(context, { organisationRowIds: [rowId] })) {
    const isWanted = wanted.delete(user.email);
    if (isWanted === administrators.includes(user.email)) continue;
    const others = user.groups.filter((group) => group !== ADMINISTRATION);
    if (user.status === 'disabled')
      throw new Refusal('CONFLICT', `Administrators: ${user.email} is disabled.`);
    if (isWanted) await changeGroups(context, user, [...others, 'Content', ADMINISTRATION]);
    else if (isInvited(user)) await revokeInvitation(context, user);
    else await changeGroups(context, user, others);
  }
  if (wanted.size === 0) return;

  const results = await invite(
    context,
    await requireOrganisation(context, organisationId),
    [...wanted].map((email) => ({ email, firstName: null, surname: null })),
    ['Content', ADMINISTRATION],
  );
  const failures = results
    .filter(({ outcome }) => outcome !== 'invited')
    .map(({ email, outcome }) => `${email} ${REASONS[outcome] ?? 'cannot be invited'}.`);
  if (failures.length > 0)
    throw new Refusal('BAD_USER_INPUT', `Administrators: ${failures.join(' ')}`);
}
