import type { DossierActivity } from '@farwatch/api-client/contract';
import { inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { summariesOf } from '../reports/summaries';
import { readableReports, type Shelf } from '../reports/visibility';
import { sightingsIndexedFor } from '../sightings/visibility';
import type { Actor } from './directory';
import { todayOf } from './dossier';
import { reportsOn } from './reportsOn';

const NEWEST_REPORTS = 5;

async function shelfOf(context: Context, actor: Actor, shelf: Shelf) {
  const all = await reportsOn(context, actor, [shelf])
    .select(['id', 'published_at', 'added_at', 'is_sample'])
    .orderBy('published_at', 'desc')
    .orderBy('public_id')
    .execute();
  const ids = all.slice(0, NEWEST_REPORTS).map(({ id }) => id);
  const newest = await readableReports(context).selectAll().where('id', 'in', ids).execute();
  const content = await summariesOf(context.db, inOrderOf(ids, newest));
  return {
    page: { totalCount: all.length, content },
    // The sample alone is added on its own dates.
    undated: all.filter((one) => one.published_at === one.added_at && !one.is_sample).length,
    months: all.map((report) => report.published_at.slice(0, 7)),
  };
}

export async function readActivity(context: Context, actor: Actor): Promise<DossierActivity> {
  const { engine, viewer } = context;
  const [sightings, subscribed, own] = await Promise.all([
    engine.search({
      collection: 'sightings',
      visible: sightingsIndexedFor(viewer),
      query: { kind: 'oneOf', field: 'actor_tag', values: [actor.tag] },
      facets: [{ field: 'month', limit: Infinity }],
    }),
    shelfOf(context, actor, 'subscribed'),
    shelfOf(context, actor, 'own'),
  ]);
  const sighted = new Map(sightings.facets[0]?.map(({ value, count }) => [value, count]));
  const reported = new Map<string, number>();
  for (const month of [...subscribed.months, ...own.months]) {
    reported.set(month, (reported.get(month) ?? 0) + 1);
  }
  return {
    today: todayOf(context),
    reports: subscribed.page,
    myReports: own.page,
    undatedCount: subscribed.undated + own.undated,
    sightingCount: viewer.ability.can('view', 'sighting') ? sightings.total : null,
    months: [...new Set([...reported.keys(), ...sighted.keys()])].sort().map((month) => ({
      month,
      reports: reported.get(month) ?? 0,
      sightings: sighted.get(month) ?? 0,
    })),
  };
}
