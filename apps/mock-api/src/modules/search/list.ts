import type { Facet } from '@farwatch/api-client/contract';
import type { Resource, SearchSection } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { Found } from './findRecords';
import { highlighterFor, type Highlighter } from './highlights';
import { readTypedSearch, type ListArguments, type ListRequest } from './listRequest';

/** A searchable list. Rights are applied twice: by the index in `find`, and by the records in `load`. */
export interface List<Row> {
  readonly name: SearchSection;
  readonly resource: Resource;
  find(context: Context, request: ListRequest): Promise<Found>;
  load(context: Context, ids: readonly number[], highlighter: Highlighter): Promise<Row[]>;
}

export interface Page<Row> {
  readonly totalCount: number;
  readonly content: readonly Row[];
  readonly facets: readonly Facet[];
}

export async function pageOf<Row>(
  list: List<Row>,
  context: Context,
  request: ListRequest,
): Promise<Page<Row>> {
  const { total, ids, facets } = await list.find(context, request);
  const content = ids.length > 0 ? await list.load(context, ids, highlighterFor(request.tree)) : [];
  return { totalCount: total, content, facets };
}

export function searchList<Row>(
  list: List<Row>,
  context: Context,
  args: ListArguments,
): Promise<Page<Row>> {
  return pageOf(list, context, readTypedSearch(args, list.name, context.now()));
}
