import type { CveSummary } from '@farwatch/api-client/contract';
import { findCveIds, leavesOf, textQueryOf, type TextQuery } from '@farwatch/domain';
import { batchesOf, inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { anyOf, EVERYTHING, type Condition } from '../../search/engine';
import { indexedFor, readableReports } from '../reports/visibility';
import { findRecords } from '../search/findRecords';
import type { List } from '../search/list';
import type { ListRequest } from '../search/listRequest';
import type { Binding, Section } from '../search/section';
import { REJECTED } from './documents';
import { readCves } from './records';

/** Rejected records are left out, unless the search names their id or asks about status. */
function shownBy({ tree, filters, facets, facetPrefix }: ListRequest): Condition {
  const leaves = leavesOf(tree);
  const fields = [...leaves.map(({ field }) => field), ...filters.map(({ key }) => key)];
  if (fields.includes('status') || (facetPrefix !== undefined && facets.includes('status')))
    return EVERYTHING;
  const named = leaves.flatMap((leaf) => (leaf.kind === 'term' ? findCveIds(leaf.value) : []));
  return anyOf(
    { kind: 'not', child: { kind: 'oneOf', field: 'status', values: [REJECTED] } },
    ...named.map((cveId): Condition => ({
      kind: 'text',
      fields: ['cve_id'],
      query: textQueryOf(cveId, true),
    })),
  );
}

/** Which reports name a CVE differs by viewer, so it is joined in when searching. */
function reportBinding(context: Context): Binding {
  const { engine, viewer } = context;
  const namedIn = async (
    column: 'reports.id' | 'public_id',
    values: readonly (number | string)[],
  ) => {
    const ids: number[] = [];
    for (const batch of batchesOf(values, 5000)) {
      const cves = await readableReports(context)
        .innerJoin('report_cves', 'report_cves.report_id', 'reports.id')
        .innerJoin('cves', 'cves.cve_id', 'report_cves.cve_id')
        .select('cves.id')
        .distinct()
        .where(column, 'in', batch)
        .execute();
      for (const { id } of cves) ids.push(id);
    }
    return { kind: 'ids', ids } satisfies Condition;
  };
  const titled = (query: TextQuery) =>
    engine.search({
      collection: 'reports',
      visible: anyOf(indexedFor(viewer, 'subscribed'), indexedFor(viewer, 'own')),
      query: { kind: 'text', fields: ['title', 'id'], query },
      page: {
        order: { kind: 'field', field: 'date', isAscending: false },
        offset: 0,
        size: Infinity,
      },
    });
  return {
    search: async (query) => namedIn('reports.id', (await titled(query)).ids),
    filter: (publicIds) => namedIn('public_id', publicIds),
  };
}

/** Vendors and products are stored as in CPE names, and people type them as they read. */
const cpeNameBinding = (field: string): Binding => ({
  filter: (values) => ({
    kind: 'oneOf',
    field,
    values: values.flatMap((value) => [value, value.replaceAll(' ', '_')]),
  }),
});

function sectionFor(context: Context, request: ListRequest): Section {
  return {
    name: 'cves',
    collection: 'cves',
    visible: shownBy(request),
    dateColumn: 'published',
    sorts: {
      created: 'published',
      date: 'published',
      modified: 'modified',
      cvss_score: 'cvss_score',
      epss: 'epss',
    },
    bindings: {
      report: reportBinding(context),
      vendor: cpeNameBinding('vendor'),
      product: cpeNameBinding('product'),
    },
  };
}

export const cveList: List<CveSummary> = {
  name: 'cves',
  resource: 'cve',
  find(context, request) {
    may('view', 'cve')(context.viewer);
    return findRecords(context.engine, sectionFor(context, request), request);
  },
  async load({ db, viewer }, ids, marks) {
    may('view', 'cve')(viewer);
    return inOrderOf(ids, await readCves(db, ids)).map((cve) => ({
      ...cve,
      highlights: [
        ...marks.whole('cve_id', cve.cveId),
        ...cve.nicknames.flatMap((nickname) => marks.whole('nickname', nickname)),
        ...marks.whole('description', cve.description),
      ],
    }));
  },
};
