import { readSetting } from '../database/settings';
import type { Context } from '../http/context';
import { readableReports } from '../modules/reports/visibility';
import { allOf, type SearchEngine } from './engine';
import { queueEnds } from './indexQueue';
import { IndexRebuilding } from './sqlite/selfMending';

type Reader = Pick<Context, 'db' | 'viewer'>;

/** Of the reports that wait in the queue, those that are gone or that the viewer may no longer read. */
async function outOfReach(reader: Reader): Promise<number[]> {
  const queued = reader.db.dynamic.ref('index_queue.record_id');
  const readable = readableReports(reader).select('reports.id').whereRef('reports.id', '=', queued);
  const entries = await reader.db
    .selectFrom('index_queue')
    .select('record_id')
    .where('collection', '=', 'reports')
    .where(({ not, exists }) => not(exists(readable)))
    .execute();
  return entries.map((entry) => entry.record_id);
}

/**
 * The engine for one viewer. While the index lags, a withdrawn or readdressed report stays out of
 * counts and facets too. While it is being refilled, a search fails rather than find too little.
 */
export function mindingLag(engine: SearchEngine, reader: Reader): SearchEngine {
  return {
    async search(request) {
      const { collection, visible } = request;
      const { first } = await queueEnds(reader.db, collection);
      if (first === 0) return engine.search(request);
      if (first <= Number(await readSetting(reader.db, 'index_filled_at')))
        throw new IndexRebuilding();
      if (collection !== 'reports') return engine.search(request);
      const ids = await outOfReach(reader);
      const rest = allOf(visible, { kind: 'not', child: { kind: 'ids', ids } });
      return engine.search(ids.length > 0 ? { ...request, visible: rest } : request);
    },
    close: async () => {},
  };
}
