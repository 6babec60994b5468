import {
  withoutCountries,
  type ListState,
  type ResultPage,
  type Sighting,
  type SightingSpread,
} from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { SightingFieldsFragment } from '../generated/client/graphql';
import { criteriaOf, useListPage, type SearchOptions } from '../search/listSearch';
import { useApiQuery, type ApiQuery } from '../transport';

const sightingsQuery = graphql(`
  query Sightings(
    $term: String!
    $filters: [FilterInput!]
    $dateValue: DateValue
    $startDateTime: String
    $endDateTime: String
    $sort: String
    $page: Int
    $size: Int
    $facets: [String!]
  ) {
    sightings(
      searchTerm: $term
      filter: $filters
      dateValue: $dateValue
      startDateTime: $startDateTime
      endDateTime: $endDateTime
      sortJson: $sort
      page: $page
      size: $size
      facets: $facets
    ) {
      totalCount
      content {
        ...SightingFields
      }
      facets {
        ...FacetFields
      }
    }
  }
`);

const spreadQuery = graphql(`
  query SightingSpread(
    $term: String!
    $worldTerm: String!
    $filters: [FilterInput!]
    $filtersButSector: [FilterInput!]
    $dateValue: DateValue
    $startDateTime: String
    $endDateTime: String
  ) {
    countries: sightingsCountries(
      searchTerm: $worldTerm
      filter: $filters
      dateValue: $dateValue
      startDateTime: $startDateTime
      endDateTime: $endDateTime
    ) {
      name: country
      count
    }
    sectors: sightingsSectors(
      searchTerm: $term
      filter: $filtersButSector
      dateValue: $dateValue
      startDateTime: $startDateTime
      endDateTime: $endDateTime
    ) {
      name: sector
      count
    }
  }
`);

export function toSighting(wire: SightingFieldsFragment): Sighting {
  const tag = wire.actorTag ?? wire.actorPrimaryName;
  return {
    id: wire.sightingId,
    firstSeen: wire.firstSeen,
    lastSeen: wire.lastSeen,
    evidence: wire.tipoEvidence,
    infectionConfidence: wire.infectionConfidence ?? null,
    orgConfidence: wire.orgConfidence ?? null,
    actor: tag ? { tag, name: wire.actorPrimaryName ?? tag, hasDossier: wire.isActorExist } : null,
    actorClass: wire.actorType ?? null,
    orgId: wire.orgId ?? null,
    country: wire.orgCountry ?? null,
    sector: wire.orgSector ?? null,
    region: wire.orgRegion ?? null,
  };
}

export function useSightingList(
  state: ListState,
  options?: SearchOptions,
): ApiQuery<ResultPage<Sighting>> {
  return useListPage(
    state,
    async (request, transport, signal) => {
      const variables = { ...request, sort: JSON.stringify(request.sort) };
      const { content, ...page } = (await transport.graphql(sightingsQuery, variables, signal))
        .sightings;
      return { ...page, rows: content.map(toSighting) };
    },
    options,
  );
}

/** Countries and sectors each ignore their own selection, so that more of them can be added. */
export function useSightingSpread(
  state: ListState,
  options?: SearchOptions,
): ApiQuery<SightingSpread> {
  const criteria = criteriaOf(state);
  const variables = {
    ...criteria,
    worldTerm: withoutCountries(state.term) || '*',
    filtersButSector: criteria.filters.filter(({ key }) => key !== 'sector'),
  };
  return useApiQuery<SightingSpread>(
    ['sightings', 'spread', variables],
    (transport, signal) => transport.graphql(spreadQuery, variables, signal),
    { ...options, keepPrevious: true },
  );
}
