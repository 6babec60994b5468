import type { Ability, Role, Switches } from '../access';

export type OrganisationStatus = 'active' | 'trial' | 'trialExpired' | 'suspended';

export interface NamedSubscription {
  readonly id: string;
  readonly name: string;
}

export interface ManagedSubscription extends NamedSubscription {
  /** Where imports go by default. It cannot be renamed or removed. */
  readonly isPublic: boolean;
  readonly organisationCount: number;
  readonly reportCount: number;
}

export interface ManagedOrganisation {
  readonly organisationId: string;
  readonly organisationName: string;
  /** Null when there is none, and for everyone but the vendor's staff. */
  readonly codename: string | null;
  readonly isVendor: boolean;
  readonly status: OrganisationStatus;
  readonly trialEndsOn: string | null;
  readonly scope: Switches & { readonly subscriptions: readonly NamedSubscription[] };
  readonly activityRange: { readonly start: string | null; readonly end: string | null };
  readonly allowedDomains: readonly string[];
  readonly accountsAllowed: number | null;
  readonly accountsUsed: number;
  readonly administrators: readonly string[];
  readonly techContact: string | null;
  readonly requiresTwoFactor: boolean;
}

/** What the organisation form holds. Days are yyyy-MM-dd, and null means none. */
export interface OrganisationFields extends Switches {
  readonly name: string;
  readonly codename: string;
  readonly allowedDomains: readonly string[];
  readonly accountsAllowed: number | null;
  /** Their ids. */
  readonly subscriptions: readonly string[];
  readonly trialEndsOn: string | null;
  readonly contractStartsOn: string | null;
  readonly contractEndsOn: string | null;
  readonly administrators: readonly string[];
  readonly techContact: string;
  readonly requiresTwoFactor: boolean;
}

export type OrganisationField = keyof OrganisationFields;
export type OrganisationChange = Partial<OrganisationFields>;

/** The right that each field needs. `all` is a right like the others, and no wildcard. */
const RIGHT_OF_FIELD: Record<OrganisationField, string> = {
  name: 'name',
  codename: 'codename',
  allowedDomains: 'allowedDomains',
  accountsAllowed: 'allowedAccounts',
  subscriptions: 'subscriptions',
  dossiers: 'subscriptions',
  sightings: 'subscriptions',
  cves: 'subscriptions',
  feed: 'subscriptions',
  trialEndsOn: 'status',
  contractStartsOn: 'status',
  contractEndsOn: 'status',
  administrators: 'groups',
  techContact: 'tech-contact',
  requiresTwoFactor: 'all',
};

const NOT_OF_THE_VENDOR: readonly OrganisationField[] = [
  'subscriptions',
  'trialEndsOn',
  'contractStartsOn',
  'contractEndsOn',
];
/** In the vendor's organisation these bear on what global admins may do. */
const GUARDED_AT_THE_VENDOR: readonly OrganisationField[] = [
  'administrators',
  'requiresTwoFactor',
  'dossiers',
  'sightings',
  'cves',
  'feed',
];

export function editableOrganisationFields(
  { role, ability }: { readonly role: Role; readonly ability: Ability },
  isVendor: boolean,
): OrganisationField[] {
  const isBarredAtVendor = (field: OrganisationField): boolean =>
    NOT_OF_THE_VENDOR.includes(field) ||
    (role !== 'GLBADM' && GUARDED_AT_THE_VENDOR.includes(field));
  return (Object.keys(RIGHT_OF_FIELD) as OrganisationField[]).filter(
    (field) =>
      ability.can('change', 'organisation', RIGHT_OF_FIELD[field]) &&
      !(isVendor && isBarredAtVendor(field)),
  );
}

/** Anyone else sees only their own, in locked, list-only tables. */
export function managesEveryOrganisation(ability: Ability): boolean {
  return ability.can('change', 'organisation', 'all');
}

export const NEW_ORGANISATION: OrganisationFields = {
  name: '',
  codename: '',
  allowedDomains: [],
  accountsAllowed: null,
  subscriptions: [],
  dossiers: true,
  sightings: true,
  cves: true,
  feed: true,
  trialEndsOn: null,
  contractStartsOn: null,
  contractEndsOn: null,
  administrators: [],
  techContact: '',
  requiresTwoFactor: false,
};

export function fieldsOfOrganisation(organisation: ManagedOrganisation): OrganisationFields {
  const { subscriptions, dossiers, sightings, cves, feed } = organisation.scope;
  return {
    name: organisation.organisationName,
    codename: organisation.codename ?? '',
    allowedDomains: organisation.allowedDomains,
    accountsAllowed: organisation.accountsAllowed,
    subscriptions: subscriptions.map(({ id }) => id),
    ...{ dossiers, sightings, cves, feed },
    trialEndsOn: organisation.trialEndsOn,
    contractStartsOn: organisation.activityRange.start,
    contractEndsOn: organisation.activityRange.end,
    administrators: organisation.administrators,
    techContact: organisation.techContact ?? '',
    requiresTwoFactor: organisation.requiresTwoFactor,
  };
}

/** Only what differs, so that saving never undoes a colleague's change to another field. */
export function organisationChange(
  before: OrganisationFields,
  after: OrganisationFields,
): OrganisationChange {
  const keyOf = (value: unknown): string =>
    String(Array.isArray(value) ? [...value].sort() : value);
  return Object.fromEntries(
    Object.entries(after).filter(
      ([field, value]) => keyOf(value) !== keyOf(before[field as OrganisationField]),
    ),
  );
}

/** Which of them another organisation already has. */
export type TakenNames = Readonly<Record<'name' | 'codename', boolean>>;
