import { HOUR_MS } from '../../database/times';
import type { Context } from '../../http/context';

/** Looks that are closer together than the gap are one visit, so that its marks stay while one works. */
const PAGES = {
  exposure: { table: 'exposure_visits', gapMs: 30 * 60_000 },
  // One comes back to the dashboard between other work.
  dashboard: { table: 'dashboard_visits', gapMs: 4 * HOUR_MS },
} as const;

type Page = keyof typeof PAGES;

/** When the user's last visit ended. Null during the first. */
export async function lastVisitOf(
  { db, viewer, now }: Context,
  page: Page,
): Promise<string | null> {
  const visits = await db
    .selectFrom(PAGES[page].table)
    .selectAll()
    .where('user_id', '=', viewer.userId)
    .executeTakeFirst();
  if (!visits) return null;
  const isOver = now().getTime() - Date.parse(visits.latest_at) > PAGES[page].gapMs;
  return isOver ? visits.latest_at : visits.previous_at;
}

export async function recordVisit(context: Context, page: Page): Promise<void> {
  const previous_at = await lastVisitOf(context, page);
  const times = { latest_at: context.now().toISOString(), previous_at };
  await context.db
    .insertInto(PAGES[page].table)
    .values({ user_id: context.viewer.userId, ...times })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(times))
    .execute();
}
