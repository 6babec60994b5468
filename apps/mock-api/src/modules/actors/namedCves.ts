import type { DossierCvePage } from '@farwatch/api-client/contract';
import { sql } from 'kysely';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { cveList } from '../cves/list';
import { NO_HIGHLIGHTS } from '../search/highlights';
import type { ListRequest } from '../search/listRequest';
import type { Actor } from './directory';
import { reportsOn } from './reportsOn';

/** The CVEs in an actor's reports: the most often named first, then the most lately. */
export async function namedCves(
  context: Context,
  actor: Actor,
  { offset, size }: Pick<ListRequest, 'offset' | 'size'>,
): Promise<DossierCvePage> {
  may('view', 'cve')(context.viewer);
  const named = await reportsOn(context, actor)
    .innerJoin('report_cves', 'report_cves.report_id', 'reports.id')
    .select(['cve_id as cveId', sql<number>`count(*)`.as('reportCount')])
    .groupBy('cve_id')
    .orderBy('reportCount', 'desc')
    .orderBy(({ fn }) => fn.max('published_at'), 'desc')
    .orderBy('cve_id', 'desc')
    .execute();
  const page = named.slice(offset, offset + size);
  const stored = await context.db
    .selectFrom('cves')
    .select('id')
    .where(
      'cve_id',
      'in',
      page.map(({ cveId }) => cveId),
    )
    .execute();
  const records = await cveList.load(
    context,
    stored.map(({ id }) => id),
    NO_HIGHLIGHTS,
  );
  return {
    totalCount: named.length,
    content: page.map((cve) => ({
      ...cve,
      record: records.find(({ cveId }) => cveId === cve.cveId) ?? null,
    })),
  };
}
