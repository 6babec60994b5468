import type { ListKind } from '@farwatch/domain';
import type { ArrivalKind } from '../../database/tables/alerts';
import { batchesOf } from '../../database/batches';
import type { Database } from '../../database/tables';

// Each of these is called in the transaction that stores the records.

type Noted = Exclude<ArrivalKind, 'announcement' | 'resend'>;

const LISTS_OF: Record<Noted, readonly ListKind[]> = {
  report: ['reports', 'myReports'],
  reportEdit: [],
  sighting: ['sightings'],
  cve: ['cves'],
  kev: ['cves'],
};

async function isAnyoneWaiting(db: Database, kind: Noted): Promise<boolean> {
  const watches = db.selectFrom('watched_iocs').select('id').limit(1);
  if (kind.startsWith('report') && (await watches.executeTakeFirst())) return true;
  const search = await db
    .selectFrom('saved_searches')
    .select('id')
    .where('notify_on_ingest', '=', 1)
    .where('list', 'in', LISTS_OF[kind])
    .limit(1)
    .executeTakeFirst();
  return search !== undefined;
}

export async function addArrivals(
  db: Database,
  kind: ArrivalKind,
  ids: readonly number[],
  now: Date,
  subscriptionId: number | null = null,
): Promise<void> {
  const shared = { kind, subscription_id: subscriptionId, arrived_at: now.toISOString() };
  for (const batch of batchesOf(ids)) {
    await db
      .insertInto('arrivals')
      .values(batch.map((record_id) => ({ ...shared, record_id, pending: 1, told: '[]' })))
      .execute();
  }
}

/** While no one waits for news nothing is noted, so a first import costs nothing here. */
export async function noteArrivals(
  db: Database,
  kind: Noted,
  ids: readonly number[],
  now: Date,
  subscriptionId?: number,
): Promise<void> {
  if (ids.length > 0 && (await isAnyoneWaiting(db, kind)))
    await addArrivals(db, kind, ids, now, subscriptionId);
}

interface CveBefore {
  readonly id: number;
  /** Null for one that is new. */
  readonly claims_digest: string | null;
  readonly is_kev: 0 | 1;
}

/** Given the CVEs that have changed, as they were and as they are. */
export async function noteCves(
  db: Database,
  before: readonly CveBefore[],
  after: readonly { readonly id: number; readonly cisaKev: boolean }[],
  now: Date,
): Promise<void> {
  const idsOf = (cves: readonly { id: number }[]): number[] => cves.map(({ id }) => id);
  const known = before.filter((cve) => cve.claims_digest !== null);
  const exploited = new Set(idsOf(after.filter(({ cisaKev }) => cisaKev)));
  await noteArrivals(db, 'cve', idsOf(before.filter((cve) => cve.claims_digest === null)), now);
  await noteArrivals(
    db,
    'kev',
    idsOf(known.filter((cve) => !cve.is_kev && exploited.has(cve.id))),
    now,
  );
  // A CVE often arrives bare, and gets its score and products days later. It is then matched again.
  await db
    .updateTable('arrivals')
    .set((row) => ({ pending: row('pending', '+', 1) }))
    .where('record_id', 'in', idsOf(known))
    .where('kind', '=', 'cve')
    .execute();
}
