import type { Context } from '../../http/context';

/** Looks that are closer together than this are one visit, so that its marks stay while one works. */
const VISIT_GAP_MS = 30 * 60_000;

/** When the user's last visit ended. Null during the first. */
export async function lastVisitOf({ db, viewer, now }: Context): Promise<string | null> {
  const visits = await db
    .selectFrom('exposure_visits')
    .selectAll()
    .where('user_id', '=', viewer.userId)
    .executeTakeFirst();
  if (!visits) return null;
  const isOver = now().getTime() - Date.parse(visits.latest_at) > VISIT_GAP_MS;
  return isOver ? visits.latest_at : visits.previous_at;
}

export async function recordVisit(context: Context): Promise<void> {
  const times = { latest_at: context.now().toISOString(), previous_at: await lastVisitOf(context) };
  await context.db
    .insertInto('exposure_visits')
    .values({ user_id: context.viewer.userId, ...times })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(times))
    .execute();
}
