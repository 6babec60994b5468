import type { AlertKind } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import type { Viewer } from '../accounts/viewer';
import { mergeReasons, reportRightsOf, type Reasons, type StoredReasons } from './reasons';

/** Of what arrives for a user at one time, this many of a kind are listed and the rest counted. */
const MOST_LISTED = 20;

export interface News {
  readonly recordId: number;
  readonly reasons: Reasons;
  /** It is told even to a user who has had an alert for the item. */
  readonly isToldAgain?: boolean;
}

const weightOf = ({ reasons }: News): number =>
  reasons.watched || reasons.isExposure ? 2 : Number(reasons.isAnnounced === true);

/** Call it in a transaction, with each record once. */
export async function raiseAlerts(
  db: Database,
  viewer: Viewer,
  kind: AlertKind,
  news: readonly News[],
  now: Date,
): Promise<void> {
  if (news.length === 0) return;
  const theirs = db
    .selectFrom('alerts')
    .select(['id', 'record_id', 'count', 'reasons', 'mailing'])
    .where('user_id', '=', viewer.userId)
    .where('kind', '=', kind);
  const rowOf = (record_id: number | null, reasons: StoredReasons, count = 1) => ({
    ...{ user_id: viewer.userId, kind, record_id, count, public_id: randomId() },
    ...{ reasons: JSON.stringify(reasons), created_at: now.toISOString(), is_read: 0 as const },
  });
  const replace = async (id: number | undefined, row: ReturnType<typeof rowOf>): Promise<void> => {
    if (id) await db.deleteFrom('alerts').where('id', '=', id).execute();
    await db.insertInto('alerts').values(row).execute();
  };

  const fresh: News[] = [];
  for (const batch of batchesOf(news)) {
    const ids = batch.map(({ recordId }) => recordId);
    const rows = await theirs.where('record_id', 'in', ids).execute();
    const known = new Map(rows.map((row) => [row.record_id, row]));
    for (const one of batch) {
      const row = known.get(one.recordId);
      if (!row) fresh.push(one);
      else if (row.mailing === null || one.isToldAgain) {
        const reasons = mergeReasons(JSON.parse(row.reasons) as Reasons, one.reasons);
        await replace(row.id, rowOf(one.recordId, reasons));
      }
    }
  }

  fresh.sort((a, b) => weightOf(b) - weightOf(a) || b.recordId - a.recordId);
  const rights = kind === 'report' ? reportRightsOf(viewer) : undefined;
  const counting = (
    await theirs.where('record_id', 'is', null).where('mailing', 'is', null).execute()
  )
    .map((row) => ({ ...row, reasons: JSON.parse(row.reasons) as StoredReasons }))
    .find((row) => row.reasons.rights === rights);
  // While a count waits to be mailed a flood is under way, and plain matches join the count.
  const listed = fresh.slice(0, MOST_LISTED).filter((one) => !counting || weightOf(one) > 0);
  const counted = fresh.slice(listed.length);
  if (counted.length > 0) {
    // Many items share one object of reasons.
    const reasons = [...new Set(counted.map((one) => one.reasons))].reduce<Reasons | undefined>(
      mergeReasons,
      counting?.reasons,
    );
    const count = counted.length + (counting?.count ?? 0);
    const general = { ...reasons, watched: reasons?.watched && [], isUnconfirmed: false, rights };
    await replace(counting?.id, rowOf(null, general, count));
  }
  if (listed.length === 0) return;
  await db
    .insertInto('alerts')
    .values(listed.reverse().map(({ recordId, reasons }) => rowOf(recordId, reasons)))
    .execute();
}
