import { batchesOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { cancelMail } from '../mail/outbox';

const WAYS_IN = [
  'sessions',
  'api_tokens',
  'sign_in_challenges',
  'two_factor_enrolments',
  'one_time_links',
] as const;

/** Deletes, where a flag would only hide, so that nothing comes back when access does. */
export async function endAccess({ db, now }: Context, userIds: readonly number[]): Promise<void> {
  for (const batch of batchesOf(userIds)) {
    for (const table of WAYS_IN) await db.deleteFrom(table).where('user_id', 'in', batch).execute();
    await cancelMail(db, batch, now());
  }
}
