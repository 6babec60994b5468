import type { FacetValue } from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import type { Operations } from '../../http/operations';
import { may, signedIn } from '../../http/policy';
import { searchList } from '../search/list';
import { readListRequest, type ListArguments } from '../search/listRequest';
import { sightingList } from './list';

const mayView = may('view', 'sighting');

async function countBy(
  key: string,
  args: ListArguments,
  context: Context,
): Promise<readonly FacetValue[]> {
  // No least length: the map's search is the list's without its countries, and may be one letter.
  const request = readListRequest({ ...args, size: 0, facets: [key] }, 'sightings', context.now());
  const { facets } = await sightingList.find(context, { ...request, facetLimit: Infinity });
  return facets[0]?.values ?? [];
}

export const sightingOperations: Operations = {
  sightings: [mayView, (args, context) => searchList(sightingList, context, args)],
  baseSighting: [mayView, (args, context) => searchList(sightingList, context, args)],
  sightingsCountries: [
    mayView,
    async (args, context) =>
      (await countBy('org_country', args, context)).map(({ value, count }) => ({
        country: value,
        count,
      })),
  ],
  sightingsSectors: [
    mayView,
    async (args, context) =>
      (await countBy('sector', args, context)).map(({ value, count }) => ({
        sector: value,
        count,
      })),
  ],
  isSightingAccessable: [
    signedIn,
    (_, { viewer }) => ({ isValid: viewer.ability.can('view', 'sighting') }),
  ],
};
