import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { batchesOf, groupBy } from '../../database/batches';
import { compareText } from '../../database/compareText';
import { keptUntilRaised } from '../../database/counters';

export interface LinkedReport {
  readonly id: number;
  readonly publicId: string;
  readonly title: string;
  readonly type: string | null;
  readonly cves: readonly number[];
}

const REPORTS_AT_ONCE = 1000;

/** One text leaves the database several times faster than a row for each number. */
export const listed = (column: string): RawBuilder<string | null> =>
  sql`string_agg(cast(${sql.ref(column)} as text), ',')`;

export const numbersIn = (list?: string | null): number[] =>
  JSON.parse(`[${list ?? ''}]`) as number[];

/** Each report's CVEs that were known when reports last changed, and the ids that were not. */
const linksAsReported = keptUntilRaised('indexed_reports', async (db) => {
  const reports: LinkedReport[] = [];
  const unknown: { cveId: string; report: number }[] = [];
  for (let after: number | undefined = 0; after !== undefined; await letOthersRun()) {
    const rows: (Omit<LinkedReport, 'cves'> & Record<'known' | 'unknown', string | null>)[] =
      await db
        .selectFrom('reports')
        .innerJoin('report_cves as named', 'named.report_id', 'reports.id')
        .leftJoin('cves', 'cves.cve_id', 'named.cve_id')
        .select([
          'reports.id',
          'public_id as publicId',
          'title',
          'type',
          listed('cves.id').as('known'),
        ])
        .select(
          sql<string | null>`string_agg(case when cves.id is null then named.cve_id end, ',')`.as(
            'unknown',
          ),
        )
        .where('reports.id', '>', after)
        .groupBy('reports.id')
        .orderBy('reports.id')
        .limit(REPORTS_AT_ONCE)
        .execute();
    for (const { id, publicId, title, type, ...lists } of rows) {
      reports.push({ id, publicId, title, type, cves: numbersIn(lists.known) });
      for (const cveId of lists.unknown?.split(',') ?? []) unknown.push({ cveId, report: id });
    }
    after = rows.at(-1)?.id;
  }
  reports.sort((a, b) => compareText(a.title, b.title) || compareText(a.publicId, b.publicId));
  return { reports, unknown: groupBy(unknown, ({ cveId }) => cveId) };
});

/** Everyone's links, by title. Only `linkedReports` may use them. An import of CVEs rereads few. */
export const everyLink = keptUntilRaised('index', async (db): Promise<LinkedReport[]> => {
  const { reports, unknown } = await linksAsReported(db);
  const arrived: { report: number; id: number }[] = [];
  for (const cveIds of batchesOf(unknown.keys())) {
    const cves = await db
      .selectFrom('cves')
      .select(['id', 'cve_id'])
      .where('cve_id', 'in', cveIds)
      .execute();
    for (const { id, cve_id } of cves)
      for (const { report } of unknown.get(cve_id) ?? []) arrived.push({ report, id });
  }
  const byReport = groupBy(arrived, ({ report }) => report);
  return reports
    .map((report) => {
      const more = byReport.get(report.id);
      return more ? { ...report, cves: [...report.cves, ...more.map(({ id }) => id)] } : report;
    })
    .filter(({ cves }) => cves.length > 0);
});
