import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { AlertKind } from '@farwatch/domain';
import type { ArrivalKind } from '../../database/tables/alerts';
import { batchesOf, groupBy } from '../../database/batches';
import { raise, readCounter } from '../../database/counters';
import type { Database } from '../../database/tables';
import type { Host } from '../../jobs';
import type { Collection } from '../../search/engine';
import type { Viewer } from '../accounts/viewer';
import { matchReports } from './matchReports';
import { matchSearches } from './matchSearches';
import { raiseAlerts } from './raiseAlerts';
import { Round, type Arrival } from './round';

interface Stream {
  readonly kind: AlertKind;
  readonly arrivals: readonly ArrivalKind[];
  readonly collection: Collection;
  readonly perRound: number;
  readonly match: (host: Host, arrivals: readonly Arrival[], round: Round) => Promise<void>;
}

const toldOf = ({ told }: Arrival): number[] => JSON.parse(told) as number[];

function bySearches(list: 'sightings' | 'cves'): Stream['match'] {
  return (host, arrivals, round) => {
    const byRecord = new Map(
      arrivals.map((one) => [one.record_id, { at: one.arrived_at, told: new Set(toldOf(one)) }]),
    );
    const isNews = (id: number, { userId }: Viewer, savedAt: string): boolean => {
      const arrival = byRecord.get(id);
      return arrival !== undefined && savedAt <= arrival.at && !arrival.told.has(userId);
    };
    const ids = [...byRecord.keys()];
    return matchSearches(host, { collection: list, lists: [list], ids, isNews }, round);
  };
}

const STREAMS: readonly Stream[] = [
  {
    kind: 'report',
    arrivals: ['report', 'reportEdit', 'announcement', 'resend'],
    ...{ collection: 'reports', perRound: 1000, match: matchReports },
  },
  {
    kind: 'sighting',
    arrivals: ['sighting'],
    ...{ collection: 'sightings', perRound: 5000, match: bySearches('sightings') },
  },
  { kind: 'kev', arrivals: ['kev'], collection: 'cves', perRound: 5000, match: bySearches('cves') },
  { kind: 'cve', arrivals: ['cve'], collection: 'cves', perRound: 5000, match: bySearches('cves') },
];

export const ARRIVAL_KINDS = STREAMS.flatMap(({ arrivals }) => arrivals);

async function isIndexing(db: Database, collection: Collection): Promise<boolean> {
  const queue = db
    .selectFrom('index_queue')
    .select('sequence')
    .where('collection', '=', collection);
  return (await queue.limit(1).executeTakeFirst()) !== undefined;
}

async function closeArrivals(db: Database, arrivals: readonly Arrival[]): Promise<void> {
  for (const [pending, alike] of groupBy(arrivals, (arrival) => arrival.pending)) {
    for (const ids of batchesOf(alike.map(({ id }) => id))) {
      await db.deleteFrom('arrivals').where('id', 'in', ids).where('kind', '!=', 'cve').execute();
      await db
        .updateTable('arrivals')
        // A change that came during the round stays pending.
        .set((row) => ({ pending: row('pending', '-', pending) }))
        .where('id', 'in', ids)
        .execute();
    }
  }
}

/** So that matching a young CVE again tells no one twice. */
async function rememberTold(db: Database, round: Round): Promise<void> {
  const pairs = [...round].flatMap(([{ userId }, news]) =>
    news.map(({ recordId }) => ({ userId, recordId })),
  );
  const byCve = groupBy(pairs, ({ recordId }) => recordId);
  const young = db.selectFrom('arrivals').selectAll().where('kind', '=', 'cve');
  for (const ids of batchesOf(byCve.keys())) {
    for (const arrival of await young.where('record_id', 'in', ids).execute()) {
      const users = (byCve.get(arrival.record_id) ?? []).map(({ userId }) => userId);
      const told = JSON.stringify([...new Set([...toldOf(arrival), ...users])]);
      await db.updateTable('arrivals').set({ told }).where('id', '=', arrival.id).execute();
    }
  }
}

/** A watch or a report may have gone during the round. */
async function storeWatchHits(db: Database, { watchHits }: Round): Promise<void> {
  for (const [reportId, hits] of groupBy(watchHits, (hit) => hit.report_id)) {
    for (const ids of batchesOf(hits.map((hit) => hit.watched_id))) {
      const remaining = db
        .selectFrom(['watched_iocs', 'reports'])
        .select(['watched_iocs.id as watched_id', 'reports.id as report_id'])
        .where('watched_iocs.id', 'in', ids)
        .where('reports.id', '=', reportId);
      const hitsTable = db.insertInto('watch_hits').columns(['watched_id', 'report_id']);
      await hitsTable.expression(remaining).execute();
    }
  }
}

/** False when nothing is ready. Matching holds no lock: of two servers' results, the first is stored. */
async function runRound(host: Host, stream: Stream): Promise<boolean> {
  const { db } = host;
  if (await isIndexing(db, stream.collection)) return false;
  const roundsBefore = await readCounter(db, 'alert_rounds');
  const arrivals = await db
    .selectFrom('arrivals')
    .selectAll()
    .where('kind', 'in', stream.arrivals)
    .where('pending', '>', 0)
    .orderBy('kind')
    .orderBy('pending')
    .orderBy('id')
    .limit(stream.perRound)
    .execute();
  if (arrivals.length === 0 || (await isIndexing(db, stream.collection))) return false;

  const round = new Round();
  await stream.match(host, arrivals, round);
  if (host.signal?.aborted) return false;
  await db.transaction().execute(async (trx) => {
    if ((await readCounter(trx, 'alert_rounds')) !== roundsBefore) return;
    await raise(trx, 'alert_rounds');
    for (const [viewer, news] of round) {
      const user = trx.selectFrom('users').select('id').where('id', '=', viewer.userId);
      if (await user.executeTakeFirst())
        await raiseAlerts(trx, viewer, stream.kind, news, host.now());
      await letOthersRun();
    }
    await storeWatchHits(trx, round);
    if (stream.collection === 'cves') await rememberTold(trx, round);
    await closeArrivals(trx, arrivals);
  });
  return true;
}

/** Turns the records that have arrived, and are searchable, into alerts. */
export async function matchArrivals(host: Host): Promise<void> {
  for (const stream of STREAMS) while (await runRound(host, stream));
}
