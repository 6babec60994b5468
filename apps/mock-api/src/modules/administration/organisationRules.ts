import {
  checkOrganisation,
  editableOrganisationFields,
  type OrganisationChange,
  type OrganisationField,
  type OrganisationProblem,
  type OrganisationState,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { Refusal } from '../../refusal';
import { nameKey } from '../accounts/subscriptions';

export const FIELD_NAMES: Record<OrganisationField, string> = {
  name: 'Company name',
  codename: 'Codename',
  allowedDomains: 'Allowed domains',
  accountsAllowed: 'Accounts allowed',
  subscriptions: 'Subscriptions',
  dossiers: 'Dossiers',
  sightings: 'Sightings',
  cves: 'CVEs',
  feed: 'Signature feed',
  trialEndsOn: 'Trial ends',
  contractStartsOn: 'Contract starts',
  contractEndsOn: 'Contract ends',
  administrators: 'Administrators',
  techContact: 'Technical point of contact',
  requiresTwoFactor: 'Require two-factor',
};

function sentenceOf({ code, value }: OrganisationProblem): string {
  return {
    nameMissing: 'An organisation needs a name.',
    tooLong: `It has at most ${value} characters.`,
    tooMany: `There are at most ${value}.`,
    domainMissing: 'A customer needs at least one.',
    notADomain: `"${value}" is not a domain, such as customer.example.`,
    notACount: 'It is a whole number from 1 to 1,000,000, or null for no limit.',
    belowUse: `It cannot be below the ${value} in use.`,
    notADay: 'Date format is incorrect. Write a day as YYYY-MM-DD.',
    dayPassed: 'That day has passed.',
    endsBeforeStart: 'The contract ends before it starts.',
    notAnAddress: `"${value}" is not an e-mail address.`,
  }[code];
}

/** Which of these another organisation than `ownId` already has. */
export async function duplicatesOf(
  { db }: Context,
  asked: Pick<OrganisationChange, 'name' | 'codename'>,
  ownId = '',
): Promise<{ name: boolean; codename: boolean }> {
  const others = db.selectFrom('organisations').select('id').where('public_id', '!=', ownId);
  const isTaken = async (column: 'name_key' | 'codename_key', text = ''): Promise<boolean> =>
    Boolean(await others.where(column, '=', nameKey(text)).executeTakeFirst());
  return {
    name: await isTaken('name_key', asked.name),
    codename: await isTaken('codename_key', asked.codename),
  };
}

/** A field that is sent needs its right, even when its value is the one already there. */
export async function refuseBadChange(
  context: Context,
  change: OrganisationChange,
  state: OrganisationState,
  ownId?: string,
): Promise<void> {
  const editable = editableOrganisationFields(context.viewer, state.isVendor);
  const barred = (Object.keys(change) as OrganisationField[]).filter((f) => !editable.includes(f));
  if (barred.length > 0) {
    const names = barred.map((field) => FIELD_NAMES[field]).join(', ');
    throw new Refusal('FORBIDDEN', `You may not change: ${names}.`);
  }

  const today = context.now().toISOString().slice(0, 10);
  const problems = Object.entries(checkOrganisation(change, state, today)).map(
    ([field, problem]) => `${FIELD_NAMES[field as OrganisationField]}: ${sentenceOf(problem)}`,
  );
  if (problems.length > 0) throw new Refusal('BAD_USER_INPUT', problems.join(' '));

  const taken = await duplicatesOf(context, change, ownId);
  for (const field of ['name', 'codename'] as const) {
    const message = `Another organisation has the ${field} "${change[field]?.trim()}".`;
    if (taken[field]) throw new Refusal('CONFLICT', message);
  }
}
