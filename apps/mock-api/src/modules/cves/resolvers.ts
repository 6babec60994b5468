import type { CvePage } from '@farwatch/api-client/contract';
import { readableName } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf, Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { searchList } from '../search/list';
import { readCve } from './detail';
import { cveList } from './list';

async function searchCves(args: ArgumentsOf<'cves'>, context: Context): Promise<CvePage> {
  const keyed = (key: string, values?: readonly string[] | null) =>
    (values ?? []).map((value) => ({ key, value }));
  const { totalCount, content, facets } = await searchList(cveList, context, {
    ...args,
    searchTerm: args.search,
    dateValue: args.dateFilter,
    filter: [
      ...(args.filter ?? []),
      ...keyed('vendor', args.vendors),
      ...keyed('product', args.products),
      ...keyed('report', args.reports),
    ],
    sortJson:
      args.sorted &&
      JSON.stringify({ field: args.sorted.id, direction: args.sorted.asc ? 'asc' : 'desc' }),
  });
  return {
    totalCount,
    pageCount: args.size > 0 ? Math.ceil(totalCount / args.size) : 0,
    cves: content,
    facets: facets.map(({ key, values }) => ({
      key,
      values:
        key === 'vendor' || key === 'product'
          ? values.map((one) => ({ ...one, label: readableName(one.value) }))
          : values,
    })),
  };
}

export const cveOperations: Operations = {
  cves: [may('view', 'cve'), searchCves],
  cve: [may('view', 'cve'), ({ cveId }, context) => readCve(context, cveId)],
};
