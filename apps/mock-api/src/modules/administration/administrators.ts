import { isInvited, type InvitationOutcome } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { atField, joined, say, type MessageKey } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { emailKey } from '../accounts/users';
import { invite, revokeInvitation } from './invitations';
import { requireOrganisation } from './organisationDirectory';
import { usersOf } from './userDirectory';
import { changeGroups } from './userEditing';

const ADMINISTRATION = 'Account Management';

const REASONS: Partial<Record<InvitationOutcome, MessageKey>> = {
  domainNotAllowed: 'administration:administrators.domainNotAllowed',
  limitReached: 'administration:administrators.limitReached',
  unavailable: 'administration:administrators.unavailable',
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
      throw new Refusal(
        'CONFLICT',
        say('administration:administrators.disabled', { email: user.email }),
      );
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
    .map(({ email, outcome }) =>
      say(REASONS[outcome] ?? 'administration:administrators.notInvited', { email }),
    );
  if (failures.length > 0)
    throw new Refusal(
      'BAD_USER_INPUT',
      atField(say('administration:fields.administrators'), joined(failures)),
    );
}
