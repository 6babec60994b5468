import type { Inbox } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { presentAlerts, withCveSummaries } from './present';

const INBOX_SIZE = 500;

export async function readInbox(context: Context, size: number): Promise<Inbox> {
  if (size < 0 || size > INBOX_SIZE)
    throw new Refusal('BAD_USER_INPUT', untranslated(`The inbox gives 0 to ${INBOX_SIZE} alerts.`));
  const rows = await context.db
    .selectFrom('alerts')
    .selectAll()
    .where('user_id', '=', context.viewer.userId)
    .orderBy('id', 'desc')
    .limit(INBOX_SIZE)
    .execute();
  const alerts = await presentAlerts(context, rows);
  return {
    totalCount: alerts.length,
    unreadCount: alerts.filter(({ isRead }) => !isRead).length,
    alerts: await withCveSummaries(context, alerts.slice(0, size)),
  };
}

/** Going by the newest alert seen leaves unread one that has arrived since. */
export async function markRead(
  { db, viewer }: Context,
  id: string,
  andOlder: boolean,
): Promise<void> {
  const alert = await db
    .selectFrom('alerts')
    .select('id')
    .where('user_id', '=', viewer.userId)
    .where('public_id', '=', id)
    .executeTakeFirst();
  if (!alert) throw new Refusal('NOT_FOUND', say('alerts:noAlert'));
  await db
    .updateTable('alerts')
    .set({ is_read: 1 })
    .where('user_id', '=', viewer.userId)
    .where('id', andOlder ? '<=' : '=', alert.id)
    .execute();
}

/** For news that has a mail of its own. */
export async function notifyInInbox(
  db: Database,
  userId: number,
  { kind, id }: { readonly kind: 'request'; readonly id: number },
  now: Date,
): Promise<void> {
  const key = { user_id: userId, kind, record_id: id };
  await db
    .deleteFrom('alerts')
    .where((row) => row.and(key))
    .execute();
  await db
    .insertInto('alerts')
    .values({
      ...key,
      ...{ public_id: randomId(), count: 1, reasons: '{}', is_read: 0, mailing: '' },
      created_at: now.toISOString(),
    })
    .execute();
}
