import { DAY_MS } from '../database/times';
import type { Installation } from '../installation';

const LAST_VISIT_MS_AGO = 14 * DAY_MS;

/** As if the sample's users had been away for a while, so that there is something new to show them. */
export async function addSampleVisits({ db, now }: Installation): Promise<void> {
  const latest_at = new Date(now().getTime() - LAST_VISIT_MS_AGO).toISOString();
  const users = await db.selectFrom('users').select('id').where('is_sample', '=', 1).execute();
  const visits = users.map(({ id }) => ({ user_id: id, latest_at }));
  for (const table of ['dashboard_visits', 'exposure_visits'] as const)
    await db.insertInto(table).values(visits).execute();
}
