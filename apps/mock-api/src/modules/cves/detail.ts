import type { Cve } from '@farwatch/api-client/contract';
import { parseCveId } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { actorDirectory } from '../actors/directory';
import { summaryOf } from '../actors/list';
import { prioritiesFor } from '../actors/priorities';
import { actorsOfReports } from '../reports/parts';
import { summariesOf } from '../reports/summaries';
import { readableReports } from '../reports/visibility';
import { readCves } from './records';

const MOST_REPORTS = 200;

/** The actors of these reports, the most often named first. */
async function actorsIn(context: Context, reportIds: readonly number[]): Promise<Cve['actors']> {
  if (reportIds.length === 0 || !context.viewer.ability.can('view', 'dossier')) return [];
  const tags = [...(await actorsOfReports(context.db, reportIds)).values()]
    .flat()
    .map(({ tag }) => tag);
  const counts = new Map<string, number>();
  for (const tag of tags.sort()) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const directory = await actorDirectory(context.db);
  const priorities = await prioritiesFor(context);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([tag]) => directory.find(tag) ?? [])
    .map((actor) => summaryOf(actor, priorities));
}

export async function readCve(context: Context, typedId: string): Promise<Cve | null> {
  const { db } = context;
  may('view', 'cve')(context.viewer);
  const cveId = parseCveId(typedId) ?? '';
  const row = await db
    .selectFrom('cves')
    .select('id')
    .where('cve_id', '=', cveId)
    .executeTakeFirst();
  const [cve] = row ? await readCves(db, [row.id]) : [];
  if (!cve) return null;

  const reports = await readableReports(context)
    .selectAll()
    .where('id', 'in', db.selectFrom('report_cves').select('report_id').where('cve_id', '=', cveId))
    .orderBy('published_at', 'desc')
    .orderBy('public_id')
    .limit(MOST_REPORTS)
    .execute();
  return {
    ...cve,
    metrics: cve.metrics.map((metric) => ({ ...metric, type: metric.type ?? null })),
    references: cve.references.map((reference) => ({
      ...reference,
      source: reference.source ?? null,
    })),
    reports: (await summariesOf(db, reports)).map((report) => ({
      id: report.id,
      documentId: report.reportId,
      title: report.title,
      description: report.summary,
      created: report.createdDate,
      allTags: report.tags,
      isOrganisationReport: report.isOrganisationReport,
    })),
    actors: await actorsIn(
      context,
      reports.map(({ id }) => id),
    ),
  };
}
