import { setImmediate as letOthersRun } from 'node:timers/promises';
import { prefixLengthsOf } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import type { Database } from '../../database/tables';
import type { Host } from '../../jobs';
import { candidatesFor } from '../iocs/findMatches';
import { readableReports } from '../reports/visibility';
import { readersIn } from './readers';
import type { Round } from './round';

const WATCHES_PER_TURN = 500;

interface Hit {
  readonly watched_id: number;
  readonly report_id: number;
  readonly organisation_id: number;
  readonly value: string;
}

/** Where these reports name a watched indicator as a look-up would find it, and did not before. */
async function newHits(db: Database, reportIds: readonly number[]): Promise<Hit[]> {
  const watches = db.selectFrom('watched_iocs').selectAll().orderBy('id').limit(WATCHES_PER_TURN);
  let page = await watches.execute();
  if (page.length === 0) return [];
  const holders = new Map<string, number[]>();
  const known = new Set<string>();
  for (const id of reportIds) {
    const hostile = db.selectFrom('report_iocs').select('value').where('is_benign', '=', 0);
    for (const { value } of await hostile.where('report_id', '=', id).execute())
      holders.set(value, [...(holders.get(value) ?? []), id]);
    const earlier = db.selectFrom('watch_hits').select('watched_id').where('report_id', '=', id);
    for (const { watched_id } of await earlier.execute()) known.add(`${watched_id}/${id}`);
    await letOthersRun();
  }

  const prefixLengths = prefixLengthsOf([...holders.keys()]);
  const hits: Hit[] = [];
  for (; page.length > 0; page = await watches.where('id', '>', page.at(-1)?.id ?? 0).execute()) {
    for (const { id, organisation_id, value, type } of page) {
      const answering = candidatesFor({ value, type, original: value }, prefixLengths);
      for (const report_id of new Set(answering.flatMap(([one]) => holders.get(one) ?? [])))
        if (!known.has(`${id}/${report_id}`))
          hits.push({ watched_id: id, report_id, organisation_id, value });
    }
    await letOthersRun();
  }
  return hits;
}

export async function matchWatched(
  host: Host,
  reportIds: readonly number[],
  round: Round,
): Promise<void> {
  const hits = await newHits(host.db, reportIds);
  for (const [organisationId, ours] of groupBy(hits, (hit) => hit.organisation_id)) {
    const told = new Set<Hit>();
    for (const { viewer, settings } of await readersIn(host, [organisationId])) {
      const readable = await readableReports({ db: host.db, viewer })
        .select('id')
        .where('id', 'in', [...new Set(ours.map((hit) => hit.report_id))])
        .execute();
      const ids = new Set(readable.map(({ id }) => id));
      for (const hit of ours.filter(({ report_id }) => ids.has(report_id))) {
        told.add(hit);
        const news = { recordId: hit.report_id, reasons: { watched: [hit.value] } };
        if (settings.wantsWatched) round.add(viewer, { ...news, isToldAgain: true });
      }
    }
    for (const { watched_id, report_id } of told) round.watchHits.push({ watched_id, report_id });
  }
}
