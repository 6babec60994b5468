import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { CveSummary } from '@farwatch/api-client/contract';
import {
  compileTextQuery,
  findCveIds,
  fold,
  leavesOf,
  readableName,
  REPORT_TYPES,
  textQueryOf,
  type TextQuery,
} from '@farwatch/domain';
import { inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { anyOf, EVERYTHING, type Condition } from '../../search/engine';
import { AFFECTS_US, affectsUsBinding, affectsUsFacets } from '../exposure/affectsUs';
import { readableInIndex } from '../reports/visibility';
import { findRecords } from '../search/findRecords';
import type { List } from '../search/list';
import type { ListRequest } from '../search/listRequest';
import type { Binding, Section } from '../search/section';
import { REJECTED } from './documents';
import type { LinkedReport } from './everyLink';
import { readCves } from './records';
import { cvesOf, linkedReports, REPORT_KEYS, reportFacets, reportsWith } from './reportLinks';
import { wireVendors } from './wireProducts';

/** Rejected records are left out, unless the search names their id or asks about status or rejection. */
function shownBy({ tree, filters, facets, facetPrefix }: ListRequest): Condition {
  const leaves = leavesOf(tree);
  const fields = [...leaves.map(({ field }) => field), ...filters.map(({ key }) => key)];
  const asked = [...fields, ...(facetPrefix === undefined ? [] : facets)];
  if (asked.includes('status') || asked.includes('rejected')) return EVERYTHING;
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

function reportBindings(
  { engine, viewer }: Context,
  linked: () => Promise<LinkedReport[]>,
): Section['bindings'] {
  const namedIn = (reports: readonly LinkedReport[]): Condition => ({
    kind: 'ids',
    ids: cvesOf(reports),
  });
  const having = (key: string) => async (values: readonly string[]) =>
    namedIn(reportsWith(await linked(), key, values));
  const titled = async (query: TextQuery): Promise<Condition> => {
    const found = await engine.search({
      collection: 'reports',
      visible: readableInIndex(viewer),
      query: { kind: 'text', fields: ['title', 'id'], query },
      page: {
        order: { kind: 'any' },
        offset: 0,
        size: Infinity,
      },
    });
    const ids = new Set(found.ids);
    return namedIn((await linked()).filter(({ id }) => ids.has(id)));
  };
  const typed = (query: TextQuery): Promise<Condition> => {
    const find = compileTextQuery(query);
    return having('report_type')(REPORT_TYPES.filter((type) => find(fold(type)).length > 0));
  };
  return {
    report: { search: titled, filter: having('report') },
    report_type: { search: typed, filter: having('report_type') },
  };
}

/** Vendors and products are stored as in CPE names, and people type them as they read. */
function cpeNamesOf(typed: string): string[] {
  const joined = fold(typed).replace(/\W/g, '');
  const readsSo = fold(readableName(joined)) === fold(typed);
  return [typed, typed.replaceAll(' ', '_'), ...(readsSo ? [joined] : [])];
}

const cpeNameBinding = (field: string): Binding => ({
  filter: (values) => ({
    kind: 'oneOf',
    field,
    values: values.flatMap(cpeNamesOf),
  }),
});

/** A score of 0 has the severity NONE, and is shown as N/A. */
const storedSeverity = (typed: string): string => (fold(typed) === 'n/a' ? 'NONE' : typed);

const severityBinding: Binding = {
  filter: (values) => ({ kind: 'oneOf', field: 'severity', values: values.map(storedSeverity) }),
  search: (_, { value, isQuoted }) => ({
    kind: 'text',
    fields: ['severity'],
    query: textQueryOf(storedSeverity(value), isQuoted),
  }),
};

function sectionFor(
  context: Context,
  request: ListRequest,
  linked: () => Promise<LinkedReport[]>,
): Section {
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
      kev_added: 'kev_added',
      kev_due: 'kev_due',
    },
    bindings: {
      ...reportBindings(context, linked),
      [AFFECTS_US]: affectsUsBinding(context),
      severity: severityBinding,
      vendor: cpeNameBinding('vendor'),
      product: cpeNameBinding('product'),
    },
  };
}

export const cveList: List<CveSummary> = {
  name: 'cves',
  resource: 'cve',
  async find(context, request) {
    may('view', 'cve')(context.viewer);
    let reports: Promise<LinkedReport[]> | undefined;
    const linked = () => (reports ??= linkedReports(context));
    const section = sectionFor(context, request, linked);
    const indexed = request.facets.filter(
      (key) => !REPORT_KEYS.includes(key) && key !== AFFECTS_US,
    );
    const joinedFacets = async () => {
      if (indexed.length === request.facets.length) return [];
      // The engine's thread gets its search first, and counts while this one reads the reports.
      await letOthersRun();
      return reportFacets(context, section, request, await linked());
    };
    const [found, joined, ours] = await Promise.all([
      findRecords(context.engine, section, { ...request, facets: indexed }),
      joinedFacets(),
      affectsUsFacets(context, section, request),
    ]);
    const facets = [...found.facets, ...joined, ...ours];
    return {
      ...found,
      facets: request.facets.flatMap((key) => facets.find((facet) => facet.key === key) ?? []),
    };
  },
  async load({ db, viewer }, ids, marks) {
    may('view', 'cve')(viewer);
    return inOrderOf(ids, await readCves(db, ids)).map((cve) => ({
      ...cve,
      vendors: wireVendors(cve),
      highlights: [
        ...marks.whole('cve_id', cve.cveId),
        ...cve.nicknames.flatMap((nickname) => marks.whole('nickname', nickname)),
        ...marks.whole('description', cve.description),
      ],
    }));
  },
};
