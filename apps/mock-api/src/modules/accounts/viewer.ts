import {
  abilityFor,
  roleOf,
  rulesFor,
  type Ability,
  type Group,
  type Role,
  type Switches,
} from '@farwatch/domain';
import { compiledOnce } from '../../database/compiledOnce';
import type { Database, Tables } from '../../database/tables';
import type { Organisation } from './organisations';
import type { Subscription } from './subscriptions';

/** The signed-in user. Every read of intelligence takes one. */
export interface Viewer {
  readonly userId: number;
  readonly publicId: string;
  readonly email: string;
  readonly firstName: string | null;
  readonly surname: string | null;
  readonly language: string | null;
  readonly hasTwoFactor: boolean;
  readonly role: Role;
  readonly isSample: boolean;
  readonly organisation: Organisation;
  readonly switches: Switches;
  readonly ability: Ability;
  /** Those whose reports the user may read: all of them for the vendor's staff. */
  readonly subscriptions: readonly Subscription[];
  /** Global admins publish for every customer, and so read every customer's reports. */
  readonly readsForEveryCustomer: boolean;
}

const subscriptionsIn = (db: Database) =>
  db
    .selectFrom('subscriptions')
    .select(['id', 'public_id as publicId', 'name'])
    .orderBy('name_key');

const everySubscription = compiledOnce(subscriptionsIn);

const subscriptionsHeldBy = compiledOnce((db, organisationId: number) =>
  subscriptionsIn(db).where(
    'id',
    'in',
    db
      .selectFrom('organisation_subscriptions')
      .select('subscription_id')
      .where('organisation_id', '=', organisationId),
  ),
);

function subscriptionsOf(db: Database, { id, isVendor }: Organisation): Promise<Subscription[]> {
  return isVendor ? everySubscription(db) : subscriptionsHeldBy(db, id);
}

export function admitsUsers(
  { status, trial_ends_at }: Pick<Tables['organisations'], 'status' | 'trial_ends_at'>,
  now: Date,
): boolean {
  return status === 'trial' ? (trial_ends_at ?? '') > now.toISOString() : status !== 'suspended';
}

const activeUser = compiledOnce((db, userId: number) =>
  db
    .selectFrom('users as user')
    .innerJoin('organisations as org', 'org.id', 'user.organisation_id')
    .leftJoin('two_factor_keys as key', 'key.user_id', 'user.id')
    .selectAll('org')
    .select(['user.public_id as user_public_id', 'user.is_sample as is_sample_user'])
    .select(['email', 'first_name', 'surname', 'groups', 'user.language', 'key.enabled_at'])
    .where('user.id', '=', userId)
    .where('is_active', '=', 1),
);

/** Null when the user is disabled, or the organisation is suspended or past its trial. */
export async function loadViewer(db: Database, userId: number, now: Date): Promise<Viewer | null> {
  const [row] = await activeUser(db, userId);
  if (!row || !admitsUsers(row, now)) return null;

  const isVendor = row.is_vendor === 1;
  const organisation = { id: row.id, publicId: row.public_id, name: row.name, isVendor };
  const role = roleOf(JSON.parse(row.groups) as Group[], isVendor);
  const switches = {
    dossiers: row.has_dossiers === 1,
    sightings: row.has_sightings === 1,
    cves: row.has_cves === 1,
    feed: row.has_feed === 1,
  };
  const ability = abilityFor(role, rulesFor(role), switches);
  return {
    userId,
    publicId: row.user_public_id,
    email: row.email,
    firstName: row.first_name,
    surname: row.surname,
    language: row.language,
    hasTwoFactor: row.enabled_at !== null,
    role,
    isSample: row.is_sample_user === 1,
    organisation,
    switches,
    ability,
    subscriptions: ability.can('view', 'report') ? await subscriptionsOf(db, organisation) : [],
    readsForEveryCustomer: role === 'GLBADM',
  };
}
