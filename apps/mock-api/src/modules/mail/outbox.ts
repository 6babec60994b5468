import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';

import { languageOfUser } from './language';

/** With both, the mail goes to `address` only for as long as that user may sign in. */
export type Recipient = (
  | { readonly userId: number; readonly address?: string }
  | { readonly userId?: undefined; readonly address: string }
) & {
  /** The user whose language is taken when the recipient's is not known. */
  readonly causedBy?: number;
};

export async function queueMail(
  db: Database,
  kind: string,
  { userId, address, causedBy }: Recipient,
  params: object,
  now: Date,
): Promise<void> {
  const ownAddress = db
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId ?? 0);
  await db
    .insertInto('outbox')
    .values({
      public_id: randomId(),
      kind,
      params: JSON.stringify(params),
      user_id: userId ?? null,
      address: address ?? ownAddress,
      fallback_language: await languageOfUser(db, causedBy),
      state: 'queued',
      attempts: 0,
      created_at: now.toISOString(),
      next_attempt_at: now.toISOString(),
    })
    .execute();
}

/** Ends what waits for these users, failed mail included, so that no retry can send it. */
export async function cancelMail(
  db: Database,
  userIds: readonly number[],
  now: Date,
): Promise<void> {
  if (userIds.length === 0) return;
  await db
    .updateTable('outbox')
    .set({ state: 'cancelled', ended_at: now.toISOString() })
    .where('user_id', 'in', userIds)
    .where('state', 'in', ['queued', 'failed'])
    .execute();
}

/** False when there is no such failed mail. */
export async function retryMail(db: Database, publicId: string, now: Date): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('outbox')
    .set({ state: 'queued', attempts: 0, next_attempt_at: now.toISOString(), ended_at: null })
    .where('public_id', '=', publicId)
    .where('state', '=', 'failed')
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
