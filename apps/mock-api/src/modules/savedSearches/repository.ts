import {
  savedSearchNameKey,
  SYSTEM_SEARCHES,
  type ListKind,
  type SavedSearch,
  type SearchCriteria,
} from '@farwatch/domain';
import { randomId } from '../../database/digests';
import { flag } from '../../database/tables';
import type { Context } from '../../http/context';

type Owner = Pick<Context, 'db' | 'viewer' | 'now'>;

/** The viewer's searches of these lists: the system's, then their own, oldest first. */
export async function readSearches(
  { db, viewer }: Owner,
  kinds: readonly ListKind[],
): Promise<SavedSearch[]> {
  const rows = await db
    .selectFrom('saved_searches')
    .selectAll()
    .where('user_id', '=', viewer.userId)
    .where('list', 'in', kinds)
    .orderBy('id')
    .execute();
  const system = kinds
    .flatMap((kind) => SYSTEM_SEARCHES[kind])
    .map((search) => ({
      ...search,
      notifyOnIngest: rows.some(
        (row) => row.list === search.kind && row.name === search.name && row.notify_on_ingest,
      ),
    }));
  const own = rows
    .filter((row) => !row.is_system)
    .map((row) => ({
      ...(JSON.parse(row.criteria) as SearchCriteria),
      id: row.public_id,
      kind: row.list,
      name: row.name,
      isSystem: false,
      notifyOnIngest: row.notify_on_ingest === 1,
    }));
  return [...system, ...own];
}

/** Adds the search, or stores its notify switch when it is there already. */
export async function writeSearch({ db, viewer, now }: Owner, search: SavedSearch): Promise<void> {
  const { term, filters, dates } = search;
  const notify = { notify_on_ingest: flag(search.notifyOnIngest) };
  await db
    .insertInto('saved_searches')
    .values({
      ...notify,
      public_id: search.isSystem ? randomId() : search.id,
      user_id: viewer.userId,
      list: search.kind,
      name: search.name,
      name_key: savedSearchNameKey(search.name),
      criteria: JSON.stringify({ term, filters, dates }),
      is_system: flag(search.isSystem),
      created_at: now().toISOString(),
    })
    .onConflict((conflict) => conflict.columns(['user_id', 'list', 'name_key']).doUpdateSet(notify))
    .execute();
}

export async function eraseSearch({ db, viewer }: Owner, id: string): Promise<void> {
  await db
    .deleteFrom('saved_searches')
    .where('user_id', '=', viewer.userId)
    .where('public_id', '=', id)
    .execute();
}

/** Runs one user's changes one after another, whichever process they reach. */
export function inTurn<Result>(
  context: Context,
  change: (context: Context) => Promise<Result>,
): Promise<Result> {
  const { userId } = context.viewer;
  return context.db.transaction().execute(async (db) => {
    // It changes nothing, and holds the user's row until the commit.
    await db
      .updateTable('users')
      .set((row) => ({ is_active: row.ref('is_active') }))
      .where('id', '=', userId)
      .execute();
    return change({ ...context, db });
  });
}
