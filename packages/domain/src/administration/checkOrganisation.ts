import { readPickerDay } from '../dates';
import { domainOfMailbox, readMailDomain } from './addresses';
import type { OrganisationChange, OrganisationField, OrganisationFields } from './organisations';

export const LONGEST_ACCOUNT_NAME = 100;
const LONGEST_CONTACT = 300;
const MOST_ACCOUNTS = 1_000_000;
const MOST_ENTRIES = 100;

export interface OrganisationProblem {
  readonly code:
    | 'nameMissing'
    | 'tooLong'
    | 'tooMany'
    | 'domainMissing'
    | 'notADomain'
    | 'notACount'
    | 'belowUse'
    | 'notADay'
    | 'dayPassed'
    | 'endsBeforeStart'
    | 'notAnAddress';
  /** The entry at fault, or the limit. */
  readonly value?: string | number;
}

export interface OrganisationState {
  readonly fields: OrganisationFields;
  readonly isVendor: boolean;
  readonly accountsUsed: number;
}

type Problems = Partial<Record<OrganisationField, OrganisationProblem>>;

/** The first problem of each field. What the change leaves alone is not judged. */
export function checkOrganisation(
  change: OrganisationChange,
  { fields, isVendor, accountsUsed }: OrganisationState,
  today: string,
): Problems {
  const problems: Problems = {};
  const note = (field: OrganisationField, problem: OrganisationProblem): void =>
    void (problems[field] ??= problem);
  const after = { ...fields, ...change };

  if (change.name?.trim() === '') note('name', { code: 'nameMissing' });
  for (const field of ['name', 'codename', 'techContact'] as const) {
    const value = field === 'techContact' ? LONGEST_CONTACT : LONGEST_ACCOUNT_NAME;
    if ((change[field]?.trim().length ?? 0) > value) note(field, { code: 'tooLong', value });
  }
  for (const field of ['allowedDomains', 'administrators'] as const) {
    if ((change[field]?.length ?? 0) > MOST_ENTRIES)
      note(field, { code: 'tooMany', value: MOST_ENTRIES });
  }

  if (change.allowedDomains?.length === 0 && !isVendor)
    note('allowedDomains', { code: 'domainMissing' });
  for (const value of change.allowedDomains ?? []) {
    if (!readMailDomain(value)) note('allowedDomains', { code: 'notADomain', value });
  }

  const limit = change.accountsAllowed;
  if (typeof limit === 'number') {
    if (!Number.isInteger(limit) || limit < 1 || limit > MOST_ACCOUNTS)
      note('accountsAllowed', { code: 'notACount' });
    if (limit < accountsUsed) note('accountsAllowed', { code: 'belowUse', value: accountsUsed });
  }

  for (const field of ['trialEndsOn', 'contractStartsOn', 'contractEndsOn'] as const) {
    const day = change[field];
    if (typeof day === 'string' && readPickerDay(day) !== day) note(field, { code: 'notADay' });
  }
  if (change.trialEndsOn && change.trialEndsOn < today) note('trialEndsOn', { code: 'dayPassed' });
  const { contractStartsOn: start, contractEndsOn: end } = after;
  if (start && end && end < start && !problems.contractStartsOn)
    note('contractEndsOn', { code: 'endsBeforeStart' });

  for (const value of change.administrators ?? []) {
    if (fields.administrators.includes(value)) continue;
    if (!domainOfMailbox(value)) note('administrators', { code: 'notAnAddress', value });
  }
  return problems;
}
