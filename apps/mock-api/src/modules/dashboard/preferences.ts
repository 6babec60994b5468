import type { Dashboard } from '@farwatch/api-client/contract';
import { z } from 'zod/mini';
import { randomId } from '../../database/digests';
import type { Context } from '../../http/context';
import { parseJson } from '../../http/readJson';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

const LONGEST_PREFERENCES = 100_000;
const COLUMNS = ['public_id as id', 'preferences'] as const;

const notFound = (): Refusal => new Refusal('NOT_FOUND', say('dashboard:notFound'));

/** What the JSON means is the client's business, so that another client can keep its own layout. */
function check(preferences: string): void {
  if (preferences.length > LONGEST_PREFERENCES)
    throw new Refusal('BAD_USER_INPUT', say('dashboard:tooLarge'));
  parseJson(preferences, z.unknown(), 'The value of "preferences"');
}

export async function readDashboard(
  { db, viewer }: Context,
  id?: string | null,
): Promise<Dashboard | null> {
  const own = await db
    .selectFrom('dashboards')
    .select(COLUMNS)
    .where('user_id', '=', viewer.userId)
    .executeTakeFirst();
  if (id && id !== own?.id) throw notFound();
  return own ?? null;
}

export async function createDashboard(
  { db, viewer }: Context,
  preferences: string,
): Promise<Dashboard> {
  check(preferences);
  return db
    .insertInto('dashboards')
    .values({ user_id: viewer.userId, public_id: randomId(), preferences })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ preferences }))
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
}

export async function updateDashboard(
  { db, viewer }: Context,
  { id, preferences }: Dashboard,
): Promise<Dashboard> {
  check(preferences);
  return db
    .updateTable('dashboards')
    .set({ preferences })
    .where('user_id', '=', viewer.userId)
    .where('public_id', '=', id)
    .returning(COLUMNS)
    .executeTakeFirstOrThrow(notFound);
}
