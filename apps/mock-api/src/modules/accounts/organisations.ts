import { readMailDomain, type Switches } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { findOrAddSubscription, nameKey, PUBLIC_SUBSCRIPTION } from './subscriptions';

export interface Organisation {
  readonly id: number;
  readonly publicId: string;
  readonly name: string;
  readonly isVendor: boolean;
}

export interface NewOrganisation {
  readonly name: string;
  readonly domains: readonly string[];
  readonly subscriptions: readonly string[];
  readonly switches?: Switches;
  readonly isVendor?: boolean;
  readonly isSample?: boolean;
}

const ALL_ON: Switches = { dossiers: true, sightings: true, cves: true, feed: true };

function domainOf(text: string): string {
  const domain = readMailDomain(text);
  if (domain) return domain;
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(`"${text}" is not a domain, such as customer.example.`),
  );
}

export async function setDomains(
  db: Database,
  organisation_id: number,
  typed: readonly string[],
): Promise<void> {
  await db
    .deleteFrom('organisation_domains')
    .where('organisation_id', '=', organisation_id)
    .execute();
  for (const domain of new Set(typed.map(domainOf)))
    await db.insertInto('organisation_domains').values({ organisation_id, domain }).execute();
}

/** Call it in a transaction. */
export async function addOrganisation(
  db: Database,
  draft: NewOrganisation,
  now: Date,
): Promise<void> {
  const { switches = ALL_ON, isSample = false } = draft;
  const name = draft.name.trim();
  if (!name) throw new Refusal('BAD_USER_INPUT', untranslated('An organisation needs a name.'));
  const added = await db
    .insertInto('organisations')
    .values({
      public_id: randomId(),
      name,
      name_key: nameKey(name),
      is_vendor: flag(draft.isVendor),
      status: 'active',
      has_dossiers: flag(switches.dossiers),
      has_sightings: flag(switches.sightings),
      has_cves: flag(switches.cves),
      has_feed: flag(switches.feed),
      is_sample: flag(isSample),
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.column('name_key').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`An organisation named "${name}" already exists.`),
    );

  await setDomains(db, added.id, draft.domains);
  for (const subscriptionName of draft.subscriptions) {
    const subscription = await findOrAddSubscription(db, subscriptionName, isSample);
    await db
      .insertInto('organisation_subscriptions')
      .values({ organisation_id: added.id, subscription_id: subscription.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export function addVendor(db: Database, name: string, now: Date): Promise<void> {
  const draft = { name, domains: [], subscriptions: [PUBLIC_SUBSCRIPTION], isVendor: true };
  return addOrganisation(db, draft, now);
}

/** The vendor's own, when no name is given. */
export async function organisationNamed(db: Database, name?: string | null): Promise<Organisation> {
  const rows = await db
    .selectFrom('organisations')
    .select(['id', 'public_id', 'name', 'name_key', 'is_vendor'])
    .orderBy('name_key')
    .execute();
  const row = rows.find((one) => (name == null ? one.is_vendor : one.name_key === nameKey(name)));
  if (row)
    return { id: row.id, publicId: row.public_id, name: row.name, isVendor: row.is_vendor === 1 };
  const known = rows.slice(0, 20).map((one) => one.name);
  throw new Refusal(
    'NOT_FOUND',
    untranslated(
      `No organisation is named "${name}". There are: ${known.join(', ')}${rows.length > 20 ? ', …' : '.'}`,
    ),
  );
}
