import { findCveIds, vendorsByRelevance, type RelatedCve } from '@farwatch/domain';
import { inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { allOf, timeOf } from '../../search/engine';
import { whenSearchIsAway } from '../../search/searchIsAway';
import { REJECTED } from './documents';
import { readCves, type StoredCve } from './records';

const MOST_RELATED = 12;

async function namedInDescription({ db }: Context, cve: StoredCve): Promise<StoredCve[]> {
  const named = findCveIds(cve.description).slice(0, 2 * MOST_RELATED);
  const rows = await db.selectFrom('cves').select('id').where('cve_id', 'in', named).execute();
  const cves = await readCves(
    db,
    rows.map(({ id }) => id),
  );
  return cves.sort((a, b) => named.indexOf(a.cveId) - named.indexOf(b.cveId));
}

/** Those that share the most reports first. */
async function inSameReports({ db }: Context, reportIds: readonly number[]): Promise<StoredCve[]> {
  const rows = await db
    .selectFrom('report_cves')
    .innerJoin('cves', 'cves.cve_id', 'report_cves.cve_id')
    .select('cves.id')
    .where('report_id', 'in', reportIds)
    .groupBy(['cves.id', 'cves.cve_id'])
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy('cves.cve_id', 'desc')
    .limit(2 * MOST_RELATED)
    .execute();
  const ids = rows.map(({ id }) => id);
  return inOrderOf(ids, await readCves(db, ids)).filter(({ isRejected }) => !isRejected);
}

async function ofSameProduct({ db, engine }: Context, cve: StoredCve): Promise<StoredCve[]> {
  const main = vendorsByRelevance(cve).find(({ products }) => products.length > 0);
  const product = main?.products[0]?.product;
  const published = timeOf(cve.created);
  if (!main || !product || published === null) return [];
  const nearest = (isLater: boolean) =>
    engine.search({
      collection: 'cves',
      visible: { kind: 'not', child: { kind: 'oneOf', field: 'status', values: [REJECTED] } },
      query: allOf(
        { kind: 'oneOf', field: 'vendor', values: [main.vendor] },
        { kind: 'oneOf', field: 'product', values: [product] },
        {
          kind: 'interval',
          field: 'published',
          min: isLater ? published : -Infinity,
          max: isLater ? Infinity : published - 1,
        },
      ),
      page: {
        order: { kind: 'field', field: 'published', isAscending: isLater },
        offset: 0,
        size: MOST_RELATED + 1,
      },
    });
  const ids = (await Promise.all([nearest(true), nearest(false)])).flatMap((found) => found.ids);
  const distance = ({ created }: StoredCve): number => Math.abs((timeOf(created) ?? 0) - published);
  // The index cannot tell whose product it is when a record has several vendors.
  const hasProduct = ({ vendors }: StoredCve): boolean =>
    vendors.some(
      ({ vendor, products }) =>
        vendor === main.vendor && products.some((one) => one.product === product),
    );
  return inOrderOf(ids, await readCves(db, ids))
    .filter(hasProduct)
    .sort((a, b) => distance(a) - distance(b));
}

/** `reportIds` are the reports on this CVE that the viewer may read. */
export async function relatedCves(
  context: Context,
  cve: StoredCve,
  reportIds: readonly number[],
): Promise<RelatedCve[]> {
  const finders = [
    ['DESCRIPTION', () => namedInDescription(context, cve)],
    ['REPORT', () => inSameReports(context, reportIds)],
    ['PRODUCT', () => ofSameProduct(context, cve).catch(whenSearchIsAway(() => []))],
  ] as const;
  const related = new Map<string, RelatedCve>();
  for (const [relation, find] of finders) {
    if (related.size >= MOST_RELATED) break;
    for (const { cveId, cvssScore, nicknames } of await find()) {
      if (cveId !== cve.cveId && !related.has(cveId))
        related.set(cveId, { cveId, cvssScore, nicknames, relation });
    }
  }
  return [...related.values()].slice(0, MOST_RELATED);
}
