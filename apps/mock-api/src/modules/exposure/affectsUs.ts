import type { Facet } from '@farwatch/api-client/contract';
import { booleanOf } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { anyOf, type Condition } from '../../search/engine';
import { findRecords } from '../search/findRecords';
import type { ListRequest } from '../search/listRequest';
import type { Binding, Section } from '../search/section';

export const AFFECTS_US = 'affects_us';

const exposuresOf = ({ db, viewer }: Context) =>
  db
    .selectFrom('exposures')
    .select('cve_row')
    .where('organisation_id', '=', viewer.organisation.id)
    .where('verdict', '!=', 'NOT_AFFECTED');

/** It differs by organisation, so it is joined in when searching. 'Possibly' counts as true. */
export function affectsUsBinding(context: Context): Binding {
  return {
    async filter(values) {
      const ids = (await exposuresOf(context).execute()).map((row) => row.cve_row);
      const ours: Condition = { kind: 'ids', ids };
      return anyOf(
        ...values.map((value): Condition => {
          const isWanted = booleanOf(value);
          if (typeof isWanted === 'boolean') return isWanted ? ours : { kind: 'not', child: ours };
          throw new Refusal(
            'BAD_USER_INPUT',
            untranslated(`The filter "${AFFECTS_US}" takes true or false.`),
          );
        }),
      );
    },
  };
}

/** The index cannot count this facet, so a second search does. */
export async function affectsUsFacets(
  context: Context,
  section: Section,
  request: ListRequest,
): Promise<Facet[]> {
  if (!request.facets.includes(AFFECTS_US)) return [];
  const others = request.filters.filter(({ key }) => key !== AFFECTS_US);
  const filters = [...others, { key: AFFECTS_US, value: 'true' }];
  const isOffered =
    !request.facetPrefix && (await exposuresOf(context).limit(1).executeTakeFirst());
  const count = isOffered
    ? (await findRecords(context.engine, section, { ...request, filters, facets: [], size: 0 }))
        .total
    : 0;
  return [{ key: AFFECTS_US, values: count > 0 ? [{ value: 'true', label: 'true', count }] : [] }];
}
