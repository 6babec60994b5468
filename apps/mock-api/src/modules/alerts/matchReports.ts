import { groupBy } from '../../database/batches';
import type { Database } from '../../database/tables';
import type { Host } from '../../jobs';
import type { Viewer } from '../accounts/viewer';
import { readersToTell, type ReportAudience } from './announceReport';
import { matchSearches } from './matchSearches';
import { matchWatched } from './matchWatched';
import type { Arrival, Round } from './round';

async function audienceOf(db: Database, id: number): Promise<ReportAudience> {
  const [subscriptions, organisations] = await Promise.all([
    db.selectFrom('report_subscriptions').selectAll().where('report_id', '=', id).execute(),
    db.selectFrom('report_organisations').selectAll().where('report_id', '=', id).execute(),
  ]);
  return {
    subscriptionIds: subscriptions.map((row) => row.subscription_id),
    organisationIds: organisations.map((row) => row.organisation_id),
  };
}

/** A report that has only gained a subscription is no news to those who could read it already. */
async function earlierSubscriptions(
  db: Database,
  arrivals: ReadonlyMap<number, readonly Arrival[]>,
): Promise<Map<number, readonly number[]>> {
  const earlier = new Map<number, readonly number[]>();
  for (const [id, own] of arrivals) {
    const gained = own.map((arrival) => arrival.subscription_id);
    if (gained.includes(null)) continue;
    const { subscriptionIds } = await audienceOf(db, id);
    earlier.set(
      id,
      subscriptionIds.filter((one) => !gained.includes(one)),
    );
  }
  return earlier;
}

export async function matchReports(
  host: Host,
  arrivals: readonly Arrival[],
  round: Round,
): Promise<void> {
  const added = groupBy(
    arrivals.filter(({ kind }) => kind === 'report'),
    (arrival) => arrival.record_id,
  );
  const earlier = await earlierSubscriptions(host.db, added);
  const isNews = (id: number, { subscriptions }: Viewer): boolean =>
    !earlier.get(id)?.some((had) => subscriptions.some((held) => held.id === had));
  const lists = ['reports', 'myReports'] as const;
  await matchSearches(
    host,
    { collection: 'reports', lists, ids: [...added.keys()], isNews },
    round,
  );

  const changed = arrivals.filter(({ kind }) => kind === 'report' || kind === 'reportEdit');
  await matchWatched(host, [...new Set(changed.map((arrival) => arrival.record_id))], round);

  for (const { kind, record_id: recordId } of arrivals) {
    if (kind !== 'announcement' && kind !== 'resend') continue;
    const news = { recordId, reasons: { isAnnounced: true }, isToldAgain: kind === 'resend' };
    for (const { viewer } of await readersToTell(host, await audienceOf(host.db, recordId)))
      round.add(viewer, news);
  }
}
