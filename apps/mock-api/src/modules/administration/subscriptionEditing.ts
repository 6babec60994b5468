import { LONGEST_ACCOUNT_NAME, type ManagedSubscription } from '@farwatch/domain';
import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { joined, say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { findOrAddSubscription, nameKey, PUBLIC_SUBSCRIPTION } from '../accounts/subscriptions';
import { audit } from '../audit/record';

const missing = (): Refusal => new Refusal('NOT_FOUND', say('administration:noSubscription'));

export async function listSubscriptions(db: Database): Promise<ManagedSubscription[]> {
  const rows = await db
    .selectFrom('subscriptions as one')
    .select(['public_id', 'name', 'name_key'])
    .select(({ selectFrom, fn }) => [
      selectFrom('organisation_subscriptions')
        .innerJoin('organisations', 'organisations.id', 'organisation_id')
        .select(fn.countAll().as('count'))
        .whereRef('subscription_id', '=', 'one.id')
        .where('is_vendor', '=', 0)
        .as('organisations'),
      selectFrom('report_subscriptions')
        .select(fn.countAll().as('count'))
        .whereRef('subscription_id', '=', 'one.id')
        .as('reports'),
    ])
    .orderBy('name_key')
    .execute();
  return rows.map((row) => ({
    id: row.public_id,
    name: row.name,
    isPublic: row.name_key === nameKey(PUBLIC_SUBSCRIPTION),
    organisationCount: Number(row.organisations),
    reportCount: Number(row.reports),
  }));
}

/** Rows that stay are left alone. */
export async function setSubscriptions(
  db: Database,
  organisation_id: number,
  publicIds: readonly string[],
): Promise<void> {
  const known = await db.selectFrom('subscriptions').select(['id', 'public_id']).execute();
  const wanted = new Set(publicIds);
  const held = db
    .deleteFrom('organisation_subscriptions')
    .where('organisation_id', '=', organisation_id);
  for (const { id: subscription_id, public_id } of known) {
    if (!wanted.delete(public_id))
      await held.where('subscription_id', '=', subscription_id).execute();
    else
      await db
        .insertInto('organisation_subscriptions')
        .values({ organisation_id, subscription_id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
  if (wanted.size > 0) throw missing();
}

async function freeName(db: Database, typed: string, ownId?: string): Promise<string> {
  const name = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (!name || name.length > LONGEST_ACCOUNT_NAME) {
    const message = say('administration:subscriptionNameLength', { count: LONGEST_ACCOUNT_NAME });
    throw new Refusal('BAD_USER_INPUT', message);
  }
  const holder = (await listSubscriptions(db)).find((one) => nameKey(one.name) === nameKey(name));
  if (holder && holder.id !== ownId)
    throw new Refusal(
      'CONFLICT',
      say('administration:subscriptionNameTaken', { name: holder.name }),
    );
  return name;
}

async function requireChangeable(db: Database, id: string): Promise<ManagedSubscription> {
  const subscription = (await listSubscriptions(db)).find((one) => one.id === id);
  if (!subscription) throw missing();
  if (!subscription.isPublic) return subscription;
  throw new Refusal(
    'CONFLICT',
    say('administration:subscriptionFixed', { name: PUBLIC_SUBSCRIPTION }),
  );
}

function record(context: Context, name: string, detail: string): Promise<void> {
  return audit(context, 'subscriptionChanged', name, { organisationId: null, detail });
}

export async function addSubscription(context: Context, typed: string): Promise<void> {
  const name = await freeName(context.db, typed);
  await findOrAddSubscription(context.db, name, context.viewer.isSample);
  await record(context, name, 'Added');
}

export async function renameSubscription(
  context: Context,
  id: string,
  typed: string,
): Promise<void> {
  const { db } = context;
  const before = await requireChangeable(db, id);
  const name = await freeName(db, typed, id);
  await db
    .updateTable('subscriptions')
    .set({ name, name_key: nameKey(name) })
    .where('public_id', '=', id)
    .execute();
  await db
    .updateTable('sources')
    .set('subscription', name)
    .where('subscription', '=', before.name)
    .execute();
  await record(context, name, `Name: ${before.name} → ${name}`);
}

export async function removeSubscription(context: Context, id: string): Promise<void> {
  const { db } = context;
  const { name, reportCount, organisationCount } = await requireChangeable(db, id);
  const source = await db
    .selectFrom('sources')
    .select('name')
    .where('subscription', '=', name)
    .executeTakeFirst();
  const uses = [
    reportCount > 0 && say('administration:uses.reports'),
    organisationCount > 0 && say('administration:uses.customer'),
    source && say('administration:uses.source', { name: source.name }),
  ].flatMap((use) => use || []);
  if (uses.length > 0)
    throw new Refusal(
      'CONFLICT',
      say('administration:subscriptionInUse', { name, uses: joined(uses, ', ') }),
    );
  await db.deleteFrom('subscriptions').where('public_id', '=', id).execute();
  await record(context, name, 'Removed');
}
