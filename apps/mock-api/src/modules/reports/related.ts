import type { LinkedReport, RelatedReport } from '@farwatch/api-client/contract';
import { inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { allOf, anyOf, type Condition } from '../../search/engine';
import { factsOf } from './facts';
import { canViewIocs } from './indicators';
import { requireReport } from './lookUp';
import { actorsOfReports } from './parts';
import { linkedReportOf, type ReportRow } from './summaries';
import { readableInIndex, readableReports } from './visibility';

const MOST_RELATED = 6;
const MOST_REFERENCED = 100;
/** These two bound the cost for a report that lists thousands of things. */
const MOST_VALUES_COMPARED = 40;
const MOST_IOCS_COMPARED = 5000;
const WEIGHTS = { actor_tag: 3, cve: 3, technique: 1, ioc: 3 };
/** Each of these numbers of shared indicators that a report reaches counts once. */
const IOC_STEPS = [1, 3, 10, 100];

interface Signal {
  readonly condition: Condition;
  readonly weight: number;
}

/** Forty techniques in common say less than forty times what one does. */
function signalsOf(field: keyof typeof WEIGHTS, values: readonly string[]): Signal[] {
  const compared = values.slice(0, MOST_VALUES_COMPARED);
  return compared.map((value) => ({
    condition: { kind: 'oneOf', field, values: [value] },
    weight: WEIGHTS[field] / Math.sqrt(compared.length),
  }));
}

/** By report, readable or not: the search that follows keeps only what the viewer may read. */
async function sharedIocCounts(
  { db, viewer }: Context,
  report: ReportRow,
): Promise<Map<number, number>> {
  if (!canViewIocs(viewer, report)) return new Map();
  const own = db
    .selectFrom('report_iocs')
    .select('value')
    .where('report_id', '=', report.id)
    .where('is_benign', '=', 0)
    // Unrelated intrusions share a `setup.exe`.
    .where('type', 'not in', ['filename', 'filepath', 'process', 'other'])
    .orderBy('position')
    .limit(MOST_IOCS_COMPARED);
  const holders = await db
    .selectFrom('report_iocs')
    .select(({ fn }) => ['report_id', fn.countAll<number>().as('count')])
    .where('value', 'in', own)
    .where('report_id', '!=', report.id)
    .groupBy('report_id')
    .execute();
  return new Map(holders.map((holder) => [holder.report_id, Number(holder.count)]));
}

/** The engine weighs each thing in common by its rarity among the viewer's own reports. */
export async function relatedReports(context: Context, id: string): Promise<RelatedReport[]> {
  const { db, engine, viewer } = context;
  const report = await requireReport(context, id);
  const { cveIds, techniqueIds } = factsOf(report);
  const actors = (await actorsOfReports(db, [report.id])).get(report.id) ?? [];
  const tags = actors.map(({ tag }) => tag);
  const iocCounts = await sharedIocCounts(context, report);
  const sharing = (least: number): number[] =>
    [...iocCounts].filter(([, count]) => count >= least).map(([holder]) => holder);
  const signals = [
    ...signalsOf('actor_tag', tags),
    ...signalsOf('cve', cveIds),
    ...signalsOf('technique', techniqueIds),
    ...IOC_STEPS.map((least): Signal => ({
      condition: { kind: 'ids', ids: sharing(least) },
      weight: WEIGHTS.ioc,
    })),
  ];
  const { ids } = await engine.search({
    collection: 'reports',
    visible: readableInIndex(viewer),
    query: allOf(anyOf(...signals.map(({ condition }) => condition)), {
      kind: 'not',
      child: { kind: 'ids', ids: [report.id] },
    }),
    page: { order: { kind: 'relevance', signals, thenBy: 'date' }, offset: 0, size: MOST_RELATED },
  });
  if (ids.length === 0) return [];

  const rows = await readableReports(context).selectAll().where('id', 'in', ids).execute();
  const links = await actorsOfReports(db, ids);
  return inOrderOf(ids, rows).map((other) => {
    const facts = factsOf(other);
    return {
      ...linkedReportOf(other),
      sharedActors: (links.get(other.id) ?? [])
        .filter(({ tag }) => tags.includes(tag))
        .map(({ name }) => name),
      sharedCveIds: facts.cveIds.filter((cveId) => cveIds.includes(cveId)),
      sharedTechniqueIds: facts.techniqueIds.filter((one) => techniqueIds.includes(one)),
      sharedIocCount: iocCounts.get(other.id) ?? 0,
    };
  });
}

/** `handle` is the citing report's id, or its publisher's reference. */
export async function referencedReports(context: Context, handle: string): Promise<LinkedReport[]> {
  const newestFirst = readableReports(context)
    .selectAll()
    .orderBy('published_at', 'desc')
    .orderBy('public_id');
  const byReference = await newestFirst.where('report_id', '=', handle).executeTakeFirst();
  const report = byReference ?? (await requireReport(context, handle));
  const cited = factsOf(report).referencedReportIds.filter((one) => one !== report.report_id);
  if (cited.length === 0) return [];
  const rows = await newestFirst
    .where('report_id', 'in', cited.slice(0, MOST_REFERENCED))
    .limit(MOST_REFERENCED)
    .execute();
  return rows.map(linkedReportOf);
}
