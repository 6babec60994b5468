import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { ListKind, SearchCriteria } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import type { Host } from '../../jobs';
import { Refusal } from '../../refusal';
import type { Collection, SearchEngine } from '../../search/engine';
import { loadViewer, type Viewer } from '../accounts/viewer';
import { argumentsOf } from '../savedSearches/criteria';
import { readListRequest } from '../search/listRequest';
import { LISTS } from '../search/lists';
import type { Round } from './round';

export interface Candidates {
  readonly collection: Collection;
  readonly lists: readonly ListKind[];
  readonly ids: readonly number[];
  /** Whether a match is news to this user, whose search was saved at that time. */
  readonly isNews: (recordId: number, viewer: Viewer, savedAt: string) => boolean;
}

function confinedTo(engine: SearchEngine, { collection, ids }: Candidates): SearchEngine {
  const within = Uint32Array.from(ids).sort();
  return {
    search: (request) =>
      engine.search(request.collection === collection ? { ...request, within } : request),
    close: async () => {},
  };
}

/**
 * Runs each search as its owner's list would, so an alert and the list always agree. One runs at a
 * time, which leaves the engine's other thread to the users.
 */
export async function matchSearches(
  host: Host,
  candidates: Candidates,
  round: Round,
): Promise<void> {
  if (candidates.ids.length === 0) return;
  const engine = confinedTo(host.engine, candidates);
  const searches = await host.db
    .selectFrom('saved_searches')
    .select(['user_id', 'list', 'name', 'criteria', 'created_at'])
    .where('notify_on_ingest', '=', 1)
    .where('list', 'in', candidates.lists)
    .orderBy('id')
    .execute();

  for (const [userId, own] of groupBy(searches, (search) => search.user_id)) {
    const viewer = await loadViewer(host.db, userId, host.now());
    for (const { list, name, criteria, created_at } of own) {
      if (host.signal?.aborted) return;
      if (!viewer?.ability.can('view', LISTS[list].resource)) continue;
      try {
        const args = argumentsOf(JSON.parse(criteria) as SearchCriteria);
        const request = { ...readListRequest(args, list, host.now()), isUnordered: true };
        const context = { ...host, engine, viewer };
        const { ids } = await LISTS[list].find(context, { ...request, size: Infinity });
        const reasons = { searches: [name] };
        for (const recordId of ids)
          if (candidates.isNews(recordId, viewer, created_at))
            round.add(viewer, { recordId, reasons });
      } catch (error) {
        // A search that can no longer be run must not hold up everyone's alerts.
        if (!(error instanceof Refusal)) throw error;
      }
      await letOthersRun();
    }
  }
}
