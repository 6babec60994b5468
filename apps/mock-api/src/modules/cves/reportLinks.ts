import type { Facet } from '@farwatch/api-client/contract';
import { REPORT_TYPES } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import type { Context } from '../../http/context';
import { allOf } from '../../search/engine';
import { readableReports } from '../reports/visibility';
import { prefixMatcher } from '../search/facets';
import { findRecords } from '../search/findRecords';
import type { ListRequest } from '../search/listRequest';
import type { Section } from '../search/section';
import { everyLink, listed, numbersIn, type LinkedReport } from './everyLink';

// Which reports name a CVE differs by viewer, so the index holds none of it.

export const REPORT_KEYS = ['report', 'report_type'];
const MOST_VALUES = 250;

/** The reports that name any CVE and that the viewer may read. Rights are read anew each time. */
export async function linkedReports(context: Context): Promise<LinkedReport[]> {
  const links = await everyLink(context.db);
  if (links.length === 0) return [];
  const readable = await readableReports(context)
    .select(listed('reports.id').as('ids'))
    .executeTakeFirst();
  const isReadable = marksOf(numbersIn(readable?.ids));
  return links.filter(({ id }) => isReadable[id]);
}

/** A byte for each id, since a `Set` of tens of thousands is slow to fill on every search. */
function marksOf(ids: readonly number[]): Uint8Array {
  const marks = new Uint8Array(1 + ids.reduce((a, b) => Math.max(a, b), 0));
  for (const id of ids) marks[id] = 1;
  return marks;
}

function highestCveOf(reports: readonly LinkedReport[]): number {
  let highest = 0;
  for (const { cves } of reports) for (const id of cves) if (id > highest) highest = id;
  return highest;
}

/** Each once. */
export function cvesOf(reports: readonly LinkedReport[]): number[] {
  const isSeen = new Uint8Array(1 + highestCveOf(reports));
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
    const isFound = marksOf(kept ? ids.filter((id) => kept.has(id)) : ids);
    return (cves) => {
      let count = 0;
      for (const id of cves) if (id < isFound.length) count += isFound[id] ?? 0;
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
    const isApplied = (value: string): boolean => own.size > 0 && own.has(value);
    const offered = values.filter(
      ({ value, label, count }) => (count > 0 || isApplied(value)) && isWanted(label),
    );
    // Counts are few and reports are many, so this is much quicker than a sort.
    const byCount = [...groupBy(offered, ({ count }) => count)].sort(([a], [b]) => b - a);
    const ranked = offered.slice(0, 0).concat(...byCount.map(([, alike]) => alike));
    return { key, values: ranked.filter(({ value }, at) => at < facetLimit || isApplied(value)) };
  });
}
