import {
  fieldsOfOrganisation,
  NEW_ORGANISATION,
  organisationChange,
  type OrganisationChange,
  type OrganisationField,
  type OrganisationFields,
} from '@farwatch/domain';
import { flag } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { englishOf } from '../../i18n/translate';
import { Refusal } from '../../refusal';
import { addOrganisation, organisationNamed, setDomains } from '../accounts/organisations';
import { nameKey } from '../accounts/subscriptions';
import { audit } from '../audit/record';
import { setAdministrators } from './administrators';
import { endAccess } from './endAccess';
import { requireOrganisation, type OrganisationRecord } from './organisationDirectory';
import { FIELD_NAMES, refuseBadChange } from './organisationRules';
import { setSubscriptions } from './subscriptionEditing';
import { usersOf } from './userDirectory';

const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

function statusColumn(isSuspended: boolean, trialEndsOn: string | null) {
  if (isSuspended) return 'suspended';
  return trialEndsOn ? 'trial' : 'active';
}

async function store(
  context: Context,
  before: OrganisationRecord,
  change: OrganisationChange,
): Promise<void> {
  const { db } = context;
  const fields = { ...fieldsOfOrganisation(before), ...change };
  const codename = oneLine(fields.codename) || null;
  await db
    .updateTable('organisations')
    .set({
      name: oneLine(fields.name),
      name_key: nameKey(oneLine(fields.name)),
      // A customer's admin is not shown the codename, and must not write back its absence.
      ...(change.codename !== undefined && {
        codename,
        codename_key: codename && nameKey(codename),
      }),
      accounts_allowed: fields.accountsAllowed,
      status: statusColumn(before.status === 'suspended', fields.trialEndsOn),
      trial_ends_at: fields.trialEndsOn && `${fields.trialEndsOn}T23:59:59.999Z`,
      contract_starts_on: fields.contractStartsOn,
      contract_ends_on: fields.contractEndsOn,
      has_dossiers: flag(fields.dossiers),
      has_sightings: flag(fields.sightings),
      has_cves: flag(fields.cves),
      has_feed: flag(fields.feed),
      tech_contact: oneLine(fields.techContact) || null,
      requires_two_factor: flag(fields.requiresTwoFactor),
    })
    .where('id', '=', before.rowId)
    .execute();
  if (change.allowedDomains) await setDomains(db, before.rowId, change.allowedDomains);
  if (change.subscriptions) await setSubscriptions(db, before.rowId, change.subscriptions);
}

function readableFields(organisation: OrganisationRecord): OrganisationFields {
  const subscriptions = organisation.scope.subscriptions.map(({ name }) => name);
  return { ...fieldsOfOrganisation(organisation), subscriptions };
}

function textOf(value: OrganisationFields[OrganisationField]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return [value ?? ''].flat().join(', ') || 'none';
}

/** The customer's admins read its log, so the codename gets an entry for the vendor alone. */
async function recordChange(
  context: Context,
  action: 'organisationAdded' | 'organisationChanged',
  was: OrganisationFields,
  after: OrganisationRecord,
): Promise<void> {
  const is = readableFields(after);
  const { codename, ...shared } = organisationChange(was, is);
  const describe = (field: OrganisationField): string =>
    `${englishOf(FIELD_NAMES[field])}: ${action === 'organisationAdded' ? '' : `${textOf(was[field])} → `}${textOf(is[field])}`;
  const detail = (Object.keys(shared) as OrganisationField[]).map(describe).join('; ');
  if (detail) await audit(context, action, is.name, { organisationId: after.rowId, detail });
  if (codename !== undefined) {
    const options = { organisationId: null, detail: describe('codename') };
    await audit(context, 'organisationChanged', is.name, options);
  }
}

export async function createOrganisation(
  context: Context,
  given: OrganisationChange,
): Promise<string> {
  const fields = { ...NEW_ORGANISATION, ...given };
  const name = oneLine(fields.name);
  const state = { fields: NEW_ORGANISATION, isVendor: false, accountsUsed: 0 };
  await refuseBadChange(context, { ...fields, name }, state);
  const draft = { name, domains: [], subscriptions: [], isSample: context.viewer.isSample };
  await addOrganisation(context.db, draft, context.now());
  const { publicId } = await organisationNamed(context.db, name);
  await store(context, await requireOrganisation(context, publicId), fields);
  const added = await requireOrganisation(context, publicId);
  await recordChange(context, 'organisationAdded', { ...NEW_ORGANISATION, name }, added);
  await setAdministrators(context, publicId, fields.administrators);
  return publicId;
}

export async function updateOrganisation(
  context: Context,
  id: string,
  change: OrganisationChange,
): Promise<void> {
  const before = await requireOrganisation(context, id);
  await refuseBadChange(context, change, { ...before, fields: fieldsOfOrganisation(before) }, id);
  await store(context, before, change);
  const after = await requireOrganisation(context, id);
  await recordChange(context, 'organisationChanged', readableFields(before), after);
  if (change.administrators) await setAdministrators(context, id, change.administrators);
}

/** Lifting a suspension goes back to the trial, where there is one. */
export async function setSuspended(
  context: Context,
  id: string,
  isSuspended: boolean,
): Promise<void> {
  const { rowId, ...organisation } = await requireOrganisation(context, id);
  if (organisation.isVendor)
    throw new Refusal('CONFLICT', say('administration:vendorNotSuspended'));
  if (isSuspended === (organisation.status === 'suspended')) return;
  await context.db
    .updateTable('organisations')
    .set('status', statusColumn(isSuspended, organisation.trialEndsOn))
    .where('id', '=', rowId)
    .execute();
  // On lifting it too: a sign-in that was under way may have ended after the suspension.
  const users = await usersOf(context, { organisationRowIds: [rowId] });
  await endAccess(
    context,
    users.map((user) => user.rowId),
  );
  await audit(context, 'organisationChanged', organisation.organisationName, {
    organisationId: rowId,
    detail: isSuspended ? 'Suspended' : 'Suspension lifted',
  });
}
