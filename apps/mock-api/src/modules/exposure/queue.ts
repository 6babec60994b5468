import type { ExposureQueue } from '@farwatch/api-client/contract';
import { EXPOSURE_PAGE_SIZE, EXPOSURE_VIEWS } from '@farwatch/domain';
import type { ExposureFilters, ExposureView } from '@farwatch/domain';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Context } from '../../http/context';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readPeriod } from '../search/listRequest';
import { actorLinks, loadExposures } from './exposureRows';
import { colleaguesOf } from './triage';
import { lastVisitOf } from '../visits/visits';

function isInView(view: ExposureView, lastVisitAt: string | null): RawBuilder<SqlBool> {
  if (view === 'ALL') return sql`true`;
  if (view === 'KEV') return sql`is_kev = 1`;
  if (view === 'CHANGED') return lastVisitAt ? sql`changed_at > ${lastVisitAt}` : sql`false`;
  return sql`verdict = ${view}`;
}

function filtered({ db, viewer, now }: Context, filters: ExposureFilters) {
  const { status, owner, product, from, to } = filters;
  const { id } = viewer.organisation;
  let rows = db
    .selectFrom('exposures')
    .innerJoin('cves', 'cves.id', 'cve_row')
    .where('organisation_id', '=', id)
    .where('verdict', '!=', 'NOT_AFFECTED');
  const period = readPeriod({ startDateTime: from, endDateTime: to }, now());
  if (period && from) rows = rows.where('changed_at', '>=', new Date(period.min).toISOString());
  if (period && to) rows = rows.where('changed_at', '<=', new Date(period.max).toISOString());
  if (status !== 'ANY')
    rows = rows.where('status', 'in', status === 'ACTIVE' ? ['OPEN', 'INVESTIGATING'] : [status]);
  if (owner === 'none') rows = rows.where('owner_id', 'is', null);
  else if (owner)
    rows = rows.where(
      'owner_id',
      'in',
      db.selectFrom('users').select('id').where('public_id', '=', owner),
    );
  if (!product) return rows;
  const pattern = db
    .selectFrom('owned_products')
    .select(sql<string>`'%,' || id || ',%'`.as('pattern'))
    .where('public_id', '=', product);
  return rows.where('product_ids', 'like', pattern);
}

/** The CVEs' rows, the most urgent first. Without `size`, all of them. */
export async function queuedCves(
  context: Context,
  filters: ExposureFilters,
  lastVisitAt: string | null,
  size?: number,
): Promise<number[]> {
  const actors = actorLinks(context)
    .select(({ fn }) => ['report_cves.cve_id', fn.count<number>('tag').distinct().as('count')])
    .groupBy('report_cves.cve_id');
  const ordered = filtered(context, filters)
    .leftJoin(actors.as('actors'), 'actors.cve_id', 'cves.cve_id')
    .select('cve_row')
    .where(isInView(filters.view, lastVisitAt))
    .orderBy('is_kev', 'desc')
    .orderBy(sql`coalesce(epss, -1)`, 'desc')
    .orderBy(sql`coalesce(actors.count, 0)`, 'desc')
    .orderBy(sql`coalesce(score, -1)`, 'desc')
    .orderBy('cves.cve_id', 'desc');
  const page = size ? ordered.limit(size).offset((filters.page - 1) * size) : ordered;
  return (await page.execute()).map((row) => row.cve_row);
}

export function countQueue(
  context: Context,
  filters: ExposureFilters,
  lastVisitAt: string | null,
): Promise<Record<ExposureView, number>> {
  return filtered(context, filters)
    .select(
      EXPOSURE_VIEWS.map((view) =>
        sql<number>`count(*) filter (where ${isInView(view, lastVisitAt)})`.as(view),
      ),
    )
    .executeTakeFirstOrThrow();
}

export async function readQueue(
  context: Context,
  filters: ExposureFilters,
): Promise<ExposureQueue> {
  if (filters.page < 1)
    throw new Refusal('BAD_USER_INPUT', untranslated('Pages are counted from 1.'));
  const lastVisitAt = await lastVisitOf(context, 'exposure');
  const counts = await countQueue(context, filters, lastVisitAt);
  const cveRows = await queuedCves(context, filters, lastVisitAt, EXPOSURE_PAGE_SIZE);
  return {
    totalCount: counts[filters.view],
    counts: EXPOSURE_VIEWS.map((view) => ({ view, count: counts[view] })),
    lastVisitAt,
    rows: await loadExposures(context, cveRows, lastVisitAt),
    colleagues: await colleaguesOf(context),
  };
}
