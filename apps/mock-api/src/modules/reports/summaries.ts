import type { LinkedReport, ReportSummary, Tag } from '@farwatch/api-client/contract';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../database/tables';
import { NO_HIGHLIGHTS, type Highlighter } from '../search/highlights';
import { factsOf } from './facts';
import { actorsOfReports, textsOfReports, type ActorLink } from './parts';
import { plainText } from './plainText';

export type ReportRow = Selectable<Tables['reports']>;

export const actorTagOf = ({ tag, name }: ActorLink): string => `${tag}|${name}`;

export function linkedReportOf(report: ReportRow): LinkedReport {
  return {
    id: report.public_id,
    reportId: report.report_id,
    title: report.title,
    summary: report.summary,
    createdDate: report.published_at,
    uploadedDate: report.added_at,
    tlpStatus: report.tlp,
    isOrganisationReport: report.is_customer_specific === 1,
  };
}

export function summaryOf(
  report: ReportRow,
  actors: readonly ActorLink[],
): Omit<ReportSummary, 'highlights'> {
  const facts = factsOf(report);
  const typed = (type: string, values: readonly string[]): Tag[] =>
    values.map((value) => ({ type, value }));
  return {
    ...linkedReportOf(report),
    nicknames: actors.map(({ name }) => name),
    reportType: report.type,
    publisher: report.publisher,
    tags: [
      ...typed('actor', actors.map(actorTagOf)),
      ...typed('category', facts.categories),
      ...typed('sector', facts.sectors),
      ...typed('region', facts.regions),
      ...typed('tag', facts.tags),
    ],
    iocCount: report.ioc_count,
  };
}

/** Takes rows from `readableReports`. */
export async function summariesOf(
  db: Database,
  reports: readonly ReportRow[],
  marks: Highlighter = NO_HIGHLIGHTS,
): Promise<ReportSummary[]> {
  if (reports.length === 0) return [];
  const actors = await actorsOfReports(
    db,
    reports.map(({ id }) => id),
  );
  const inSummary = new Map(
    reports.map(({ id, summary }) => [id, marks.whole('summary', summary)]),
  );
  // The text is read only where the summary does not show why the report was found.
  const unexplained = marks.seeks('body')
    ? reports.filter(({ id }) => inSummary.get(id)?.length === 0)
    : [];
  const texts = await textsOfReports(
    db,
    unexplained.map(({ id }) => id),
  );
  return reports.map((report) => ({
    ...summaryOf(report, actors.get(report.id) ?? []),
    highlights: [
      ...marks.whole('title', report.title),
      ...(inSummary.get(report.id) ?? []),
      ...marks.excerpt('body', plainText(texts.get(report.id) ?? '')),
    ],
  }));
}
