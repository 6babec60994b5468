import { GROUPS, isInvited, type AuditAction, type Group, type UserChange } from '@farwatch/domain';
import { flag } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';
import { resetTwoFactor } from '../twoFactor/resetTwoFactor';
import { endAccess } from './endAccess';
import { requireOrganisation } from './organisationDirectory';
import { TWO_FACTOR_RESET } from './resetLetter';
import type { UserRecord } from './userDirectory';
import {
  freeAccountsOf,
  refuseGroupsNotHandedOut,
  refuseLastGlobalAdmin,
  refuseSelf,
  refuseSuperior,
} from './userRights';

function record(
  context: Context,
  action: AuditAction,
  user: UserRecord,
  detail?: string,
): Promise<void> {
  return audit(context, action, user.email, { organisationId: user.organisationRowId, detail });
}

const rowOf = ({ db }: Context, user: UserRecord) =>
  db.updateTable('users').where('id', '=', user.rowId);

export async function changeGroups(
  context: Context,
  user: UserRecord,
  asked: readonly Group[],
): Promise<void> {
  const groups = GROUPS.filter((group) => asked.includes(group));
  const moved = GROUPS.filter((group) => groups.includes(group) !== user.groups.includes(group));
  if (moved.length === 0) return;
  refuseSuperior(context, user);
  refuseSelf(context, user, say('administration:ownGroups'));
  refuseGroupsNotHandedOut(context, moved, user.isVendorStaff);
  await rowOf(context, user).set('groups', JSON.stringify(groups)).execute();
  const detail = `Groups: ${user.groups.join(', ')} → ${groups.join(', ')}`;
  await record(context, 'userChanged', user, detail);
}

export async function changeUser(
  context: Context,
  user: UserRecord,
  change: UserChange,
): Promise<void> {
  refuseSuperior(context, user);
  if (change.groups) await changeGroups(context, user, change.groups);
  const [first_name, surname] = (['firstName', 'surname'] as const).map(
    (field) => (change[field] ?? user[field])?.replace(/[\p{Cc}\s]+/gu, ' ').trim() || null,
  );
  if (first_name === user.firstName && surname === user.surname) return;
  await rowOf(context, user).set({ first_name, surname }).execute();
  const name = [first_name, surname].filter(Boolean).join(' ') || user.email;
  await record(context, 'userChanged', user, `Name: ${user.userName} → ${name}`);
}

async function refuseLosing(context: Context, user: UserRecord): Promise<void> {
  refuseSuperior(context, user);
  await refuseLastGlobalAdmin(context, user);
  refuseSelf(context, user, say('administration:ownAccount'));
}

export async function setActive(
  context: Context,
  user: UserRecord,
  isActive: boolean,
): Promise<void> {
  if (isActive) refuseSuperior(context, user);
  else await refuseLosing(context, user);
  if (isInvited(user))
    throw new Refusal('CONFLICT', say('administration:notRegistered', { email: user.email }));
  if (isActive === (user.status === 'active')) return;
  if (isActive && freeAccountsOf(await requireOrganisation(context, user.organisationId)) <= 0)
    throw new Refusal(
      'CONFLICT',
      say('administration:noFreeAccount', { organisation: user.organisationName }),
    );
  await rowOf(context, user).set('is_active', flag(isActive)).execute();
  // On enabling too: a sign-in that was under way may have ended after the disabling.
  await endAccess(context, [user.rowId]);
  await record(context, isActive ? 'userEnabled' : 'userDisabled', user);
}

export async function removeUser(context: Context, user: UserRecord): Promise<void> {
  await refuseLosing(context, user);
  await context.db.deleteFrom('users').where('id', '=', user.rowId).execute();
  await record(context, 'userRemoved', user);
}

export async function resetUsersTwoFactor(context: Context, user: UserRecord): Promise<void> {
  refuseSuperior(context, user);
  refuseSelf(context, user, say('administration:ownTwoFactor'));
  if (!user.hasTwoFactor)
    throw new Refusal('CONFLICT', say('administration:noTwoFactor', { email: user.email }));
  const { db, viewer, now } = context;
  await resetTwoFactor(db, user.rowId);
  await TWO_FACTOR_RESET.queue(db, { userId: user.rowId }, { admin: viewer.email }, now());
  await record(context, 'twoFactorReset', user);
}
