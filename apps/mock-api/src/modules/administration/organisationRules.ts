import {
  checkOrganisation,
  editableOrganisationFields,
  type OrganisationChange,
  type OrganisationField,
  type OrganisationProblem,
  type OrganisationState,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { atField, joined, say, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { nameKey } from '../accounts/subscriptions';

export const FIELD_NAMES: Record<OrganisationField, Message> = {
  name: say('administration:fields.name'),
  codename: say('administration:fields.codename'),
  allowedDomains: say('administration:fields.allowedDomains'),
  accountsAllowed: say('administration:fields.accountsAllowed'),
  subscriptions: say('administration:fields.subscriptions'),
  dossiers: say('administration:fields.dossiers'),
  sightings: say('administration:fields.sightings'),
  cves: say('administration:fields.cves'),
  feed: say('administration:fields.feed'),
  trialEndsOn: say('administration:fields.trialEndsOn'),
  contractStartsOn: say('administration:fields.contractStartsOn'),
  contractEndsOn: say('administration:fields.contractEndsOn'),
  administrators: say('administration:fields.administrators'),
  techContact: say('administration:fields.techContact'),
  requiresTwoFactor: say('administration:fields.requiresTwoFactor'),
};

function sentenceOf({ code, value = '' }: OrganisationProblem): Message {
  return {
    nameMissing: say('administration:problems.nameMissing'),
    tooLong: say('administration:problems.tooLong', { count: Number(value) }),
    tooMany: say('administration:problems.tooMany', { most: value }),
    domainMissing: say('administration:problems.domainMissing'),
    notADomain: say('administration:problems.notADomain', { value }),
    notACount: say('administration:problems.notACount'),
    belowUse: say('administration:problems.belowUse', { value }),
    notADay: say('administration:problems.notADay'),
    dayPassed: say('administration:problems.dayPassed'),
    endsBeforeStart: say('administration:problems.endsBeforeStart'),
    notAnAddress: say('administration:problems.notAnAddress', { value }),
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
    const names = joined(
      barred.map((field) => FIELD_NAMES[field]),
      ', ',
    );
    throw new Refusal('FORBIDDEN', say('administration:fieldsNotYours', { names }));
  }

  const today = context.now().toISOString().slice(0, 10);
  const problems = Object.entries(checkOrganisation(change, state, today)).map(([field, problem]) =>
    atField(FIELD_NAMES[field as OrganisationField], sentenceOf(problem)),
  );
  if (problems.length > 0) throw new Refusal('BAD_USER_INPUT', joined(problems));

  const taken = await duplicatesOf(context, change, ownId);
  for (const field of ['name', 'codename'] as const) {
    const message = say(`administration:taken.${field}`, { value: change[field]?.trim() ?? '' });
    if (taken[field]) throw new Refusal('CONFLICT', message);
  }
}
