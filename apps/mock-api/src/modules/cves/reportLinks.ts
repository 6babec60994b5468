import type { Facet } from '@farwatch/api-client/contract';
import { REPORT_TYPES } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import { keptUntilRaised } from '../../database/counters';
import type { Context } from '../../http/context';
import { allOf } from '../../search/engine';
import { readableReports } from '../reports/visibility';
import { prefixMatcher } from '../search/facets';
import { findRecords } from '../search/findRecords';
import type { ListRequest } from '../search/listRequest';
import type { Section } from '../search/section';

// Which reports name a CVE differs by viewer, so the index holds none of it.

export interface LinkedReport {
  readonly id: number;
  readonly publicId: string;
  readonly title: string;
  readonly type: string | null;
  /** In ascending order. */
  readonly cves: number[];
}

export const REPORT_KEYS = ['report', 'report_type'];
const MOST_VALUES = 250;

/** Everyone's links, by title. They leave this file only through `linkedReports`. */
const everyLink = keptUntilRaised('index', async (db) => {
  const links = await db
    .selectFrom('report_cves')
    .innerJoin('cves', 'cves.cve_id', 'report_cves.cve_id')
    .innerJoin('reports', 'reports.id', 'report_cves.report_id')
    .select(['reports.id', 'public_id as publicId', 'title', 'type', 'cves.id as cve'])
    .orderBy('cves.id')
    .execute();
  const reports = new Map<number, LinkedReport>();
  for (const { cve, ...report } of links) {
    const known = reports.get(report.id);
    if (known) known.cves.push(cve);
    else reports.set(report.id, { ...report, cves: [cve] });
  }
  const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...reports.values()].sort(
    (a, b) => inOrder(a.title, b.title) || inOrder(a.publicId, b.publicId),
  );
});

/** The reports that name any CVE and that the viewer may read. Rights are read anew each time. */
export async function linkedReports(context: Context): Promise<LinkedReport[]> {
  const links = await everyLink(context.db);
  if (links.length === 0) return [];
  const readable = await readableReports(context).select('reports.id').execute();
  const ids = new Set(readable.map(({ id }) => id));
  return links.filter(({ id }) => ids.has(id));
}

/** A byte for each id, since a `Set` of tens of thousands is slow to fill on every search. */
function marksFor(reports: readonly LinkedReport[]): Uint8Array {
  const highest = reports.reduce((most, { cves }) => Math.max(most, cves.at(-1) ?? 0), 0);
  return new Uint8Array(highest + 1);
}

/** Each once. */
export function cvesOf(reports: readonly LinkedReport[]): number[] {
  const isSeen = marksFor(reports);
  const ids: number[] = [];
  for (const { cves } of reports) {
    for (const id of cves) {
      if (!isSeen[id]) ids.push(id);
      isSeen[id] = 1;
    }
  }
  return ids;
}

export function reportsWith(
  reports: readonly LinkedReport[],
  key: string,
  values: readonly string[],
): LinkedReport[] {
  const isByType = key === 'report_type';
  const wanted = new Set(isByType ? values.map((value) => value.toUpperCase()) : values);
  return reports.filter(({ publicId, type }) => wanted.has((isByType ? type : publicId) ?? ''));
}

/** The `report` and `report_type` facets, each counted without its own filter. */
export async function reportFacets(
  context: Context,
  section: Section,
  request: ListRequest,
  reports: readonly LinkedReport[],
): Promise<Facet[]> {
  const { facetPrefix = '', facetLimit = MOST_VALUES } = request;
  const visible = allOf(section.visible, { kind: 'ids', ids: cvesOf(reports) });
  const filters = request.filters.filter(({ key }) => !REPORT_KEYS.includes(key));
  const { ids } = await findRecords(
    context.engine,
    { ...section, visible },
    { ...request, filters, isUnordered: true, facets: [], offset: 0, size: Infinity },
  );
  const applied = (key: string): string[] =>
    request.filters.filter((filter) => filter.key === key).map(({ value }) => value);
  const counterWithin = (key: string): ((cves: readonly number[]) => number) => {
    const kept =
      applied(key).length > 0 && new Set(cvesOf(reportsWith(reports, key, applied(key))));
    const isFound = marksFor(reports);
    for (const id of ids) if (!kept || kept.has(id)) isFound[id] = 1;
    return (cves) => {
      let count = 0;
      for (const id of cves) count += isFound[id] ?? 0;
      return count;
    };
  };

  const [countForReport, countForType] = [counterWithin('report_type'), counterWithin('report')];
  const types = groupBy(reports, ({ type }) => type);
  const counted = {
    report: reports.map(({ publicId, title, cves }) => ({
      value: publicId,
      label: title,
      count: countForReport(cves),
    })),
    report_type: REPORT_TYPES.map((type) => ({
      value: type,
      label: type,
      count: countForType(cvesOf(types.get(type) ?? [])),
    })),
  };
  const isWanted = facetPrefix ? prefixMatcher(facetPrefix) : () => true;
  return Object.entries(counted).map(([key, values]) => {
    // An applied report is always listed, since only this gives its title.
    const own = new Set(applied(key));
    const ranked = values
      .filter(({ value, label, count }) => (count > 0 || own.has(value)) && isWanted(label))
      .sort((a, b) => b.count - a.count);
    return { key, values: ranked.filter(({ value }, at) => at < facetLimit || own.has(value)) };
  });
}
