import type { FacetValue } from '@farwatch/api-client/contract';
import { findField, fold } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { readListRequest } from './listRequest';
import { LISTS } from './lists';

const MOST_SUGGESTIONS = 8;
const LONGEST_PREFIX = 100;

export async function suggestValues(
  args: ArgumentsOf<'suggestValues'>,
  context: Context,
): Promise<FacetValue[]> {
  const field = args.field.toLowerCase();
  const lists = Object.values(LISTS).filter(
    ({ name, resource }) =>
      args.endpoints.includes(name) &&
      context.viewer.ability.can('view', resource) &&
      findField(name, field)?.isFacet,
  );
  const request = {
    ...readListRequest({ size: 0, facets: [field] }, 'all', context.now()),
    facetPrefix: args.prefix.slice(0, LONGEST_PREFIX),
    facetLimit: MOST_SUGGESTIONS * 4,
  };
  const merged = new Map<string, FacetValue>();
  for (const { facets } of await Promise.all(lists.map((list) => list.find(context, request)))) {
    for (const suggestion of facets[0]?.values ?? []) {
      const known = merged.get(fold(suggestion.label));
      merged.set(
        fold(suggestion.label),
        known ? { ...known, count: known.count + suggestion.count } : suggestion,
      );
    }
  }
  return [...merged.values()].sort((a, b) => b.count - a.count).slice(0, MOST_SUGGESTIONS);
}
