import { digestOf, randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

export const PUBLIC_SUBSCRIPTION = 'Public';

export interface Subscription {
  readonly id: number;
  readonly publicId: string;
  readonly name: string;
}

/** Names of organisations and subscriptions are the same whatever their case and spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export async function findOrAddSubscription(
  db: Database,
  name: string,
  isSample = false,
): Promise<Subscription> {
  const key = nameKey(name);
  if (!key) throw new Refusal('BAD_USER_INPUT', say('administration:subscriptionNameMissing'));
  const named = db
    .selectFrom('subscriptions')
    .select(['id', 'public_id as publicId', 'name'])
    .where('name_key', '=', key);
  // A renamed subscription keeps the id that its first name gave it.
  for (const public_id of [digestOf(`subscription:${key}`), randomId()]) {
    if (await named.executeTakeFirst()) break;
    await db
      .insertInto('subscriptions')
      .values({ public_id, name: name.trim(), name_key: key, is_sample: flag(isSample) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return named.executeTakeFirstOrThrow();
}
