import type { CveSummary, Facet, ListState, ResultPage } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { CveSummaryFieldsFragment } from '../generated/client/graphql';
import { criteriaOf, useListPage, type SearchOptions } from '../search/listSearch';
import { useApiQuery, type ApiQuery } from '../transport';

const cvesQuery = graphql(`
  query Cves(
    $term: String!
    $filters: [FilterInput!]
    $dateValue: DateValue
    $startDateTime: String
    $endDateTime: String
    $sort: CveSortInput
    $page: Int
    $size: Int
    $facets: [String!]
    $facetPrefix: String
  ) {
    cves(
      search: $term
      filter: $filters
      dateFilter: $dateValue
      startDateTime: $startDateTime
      endDateTime: $endDateTime
      sorted: $sort
      page: $page
      size: $size
      facets: $facets
      facetPrefix: $facetPrefix
    ) {
      totalCount
      cves {
        ...CveSummaryFields
      }
      facets {
        ...FacetFields
      }
    }
  }
`);

export function toCveSummary(cve: CveSummaryFieldsFragment): CveSummary {
  return {
    ...cve,
    cvssScore: cve.cvssScore ?? null,
    created: cve.created ?? null,
    epssScore: cve.epssScore ?? null,
  };
}

export function useCveList(
  state: ListState,
  options?: SearchOptions,
): ApiQuery<ResultPage<CveSummary>> {
  return useListPage(
    state,
    async (request, transport, signal) => {
      const sort = { id: request.sort.field, asc: request.sort.direction === 'asc' };
      const { cves, ...page } = (await transport.graphql(cvesQuery, { ...request, sort }, signal))
        .cves;
      return { ...page, rows: cves.map(toCveSummary) };
    },
    options,
  );
}

/** Looks through all of a filter's values in this list, and not only the commonest. */
export function useCveFacet(
  state: ListState,
  sought: { readonly key: string; readonly prefix: string },
  options?: SearchOptions,
): ApiQuery<Facet> {
  const { key, prefix } = sought;
  const request = { ...criteriaOf(state), size: 0, facets: [key], facetPrefix: prefix };
  return useApiQuery(
    ['cves', 'facet', request],
    async (transport, signal) =>
      (await transport.graphql(cvesQuery, request, signal)).cves.facets[0] ?? { key, values: [] },
    { ...options, keepPrevious: true },
  );
}
