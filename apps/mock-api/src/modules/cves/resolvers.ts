import type { Cve, CvePage } from '@farwatch/api-client/contract';
import { readableName } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf, Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { pageOf } from '../search/list';
import { readTypedSearch } from '../search/listRequest';
import { readCve } from './detail';
import { cveList } from './list';
import { editNicknames } from './nicknames';

const LONGEST_PREFIX = 100;

async function searchCves(args: ArgumentsOf<'cves'>, context: Context): Promise<CvePage> {
  const keyed = (key: string, values?: readonly string[] | null) =>
    (values ?? []).map((value) => ({ key, value }));
  const listArguments = {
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
  };
  const { totalCount, content, facets } = await pageOf(cveList, context, {
    ...readTypedSearch(listArguments, 'cves', context.now()),
    facetPrefix: args.facetPrefix?.slice(0, LONGEST_PREFIX),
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

const fetchCve = ({ cveId }: ArgumentsOf<'cve'>, context: Context): Promise<Cve | null> =>
  readCve(context, cveId);

const updateNicknames = (
  { cveId, nicknames }: ArgumentsOf<'updateCveNicknames'>,
  context: Context,
): Promise<readonly string[]> => editNicknames(context, cveId, nicknames ?? null);

export const cveOperations: Operations = {
  cves: [may('view', 'cve'), searchCves],
  cve: [may('view', 'cve'), fetchCve],
  updateCveNicknames: [may('change', 'cve'), updateNicknames],
};
