import { ACTIVITY_DAYS, type ActorActivity } from '@farwatch/domain';
import { DAY_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { EVERYTHING, type Condition } from '../../search/engine';
import { whenSearchIsAway } from '../../search/searchIsAway';
import { indexedFor, readableReports } from '../reports/visibility';
import { SHARED_SIGHTINGS } from '../sightings/visibility';

export type Activities = ReadonlyMap<string, ActorActivity>;

/** Shared records by actor tag, from a time on or of all time. */
type Count = (
  context: Context,
  collection: 'reports' | 'sightings',
  since?: number,
) => Promise<readonly { readonly value: string; readonly count: number }[]>;

const inIndex: Count = async ({ engine, viewer }, collection, since) => {
  const [visible, field] =
    collection === 'reports'
      ? [indexedFor(viewer, 'subscribed'), 'date']
      : [SHARED_SIGHTINGS, 'last_seen'];
  const query: Condition =
    since === undefined ? EVERYTHING : { kind: 'interval', field, min: since, max: Infinity };
  const facets = [{ field: 'actor_tag', limit: Infinity }];
  return (await engine.search({ collection, visible, query, facets })).facets[0] ?? [];
};

/** Slower, and keeps dossiers, CVEs and indicators readable while search is away. */
const inRecords: Count = (context, collection, since) => {
  const from = since === undefined ? '' : new Date(since).toISOString();
  const tagged =
    collection === 'reports'
      ? readableReports(context, ['subscribed'])
          .innerJoin('report_actors', 'report_actors.report_id', 'reports.id')
          .where('published_at', '>=', from)
          .select('report_actors.tag')
          .as('tagged')
      : context.db
          .selectFrom('sightings')
          .innerJoin('sighting_actors', 'sighting_actors.name', 'sightings.actor_name')
          .where('owner_id', 'is', null)
          .where('last_seen', '>=', from)
          .where('sighting_actors.tag', 'is not', null)
          .select('sighting_actors.tag')
          .$narrowType<{ tag: string }>()
          .as('tagged');
  return context.db
    .selectFrom(tagged)
    .select(({ fn }) => ['tag as value', fn.countAll<number>().as('count')])
    .groupBy('tag')
    .execute();
};

export async function countActivity(context: Context, today: number): Promise<Activities> {
  const byActor = async (collection: 'reports' | 'sightings', days?: number) => {
    const since = days === undefined ? undefined : today - days * DAY_MS;
    const counts = await inIndex(context, collection, since).catch(
      whenSearchIsAway(() => inRecords(context, collection, since)),
    );
    return new Map(counts.map(({ value, count }) => [value, count]));
  };
  const [reports, recentReports, recentSightings] = await Promise.all([
    byActor('reports'),
    byActor('reports', ACTIVITY_DAYS.recentReports),
    context.viewer.ability.can('view', 'sighting')
      ? byActor('sightings', ACTIVITY_DAYS.recentSightings)
      : new Map<string, number>(),
  ]);
  const activityOf = (tag: string): ActorActivity => ({
    reports: reports.get(tag) ?? 0,
    recentReports: recentReports.get(tag) ?? 0,
    recentSightings: recentSightings.get(tag) ?? 0,
  });
  return new Map(
    [...reports.keys(), ...recentSightings.keys()].map((tag) => [tag, activityOf(tag)]),
  );
}
