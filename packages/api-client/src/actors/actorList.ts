import type { ActorSummary, ListState, ResultPage } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { ActorSummaryFieldsFragment } from '../generated/client/graphql';
import { useListPage, type SearchOptions } from '../search/listSearch';
import type { ApiQuery, Transport } from '../transport';

const actorsQuery = graphql(`
  query Actors(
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
    dossiers(
      query: $term
      filters: $filters
      dateValue: $dateValue
      startDateTime: $startDateTime
      endDateTime: $endDateTime
      sort: $sort
      page: $page
      size: $size
      facets: $facets
    ) {
      totalCount
      content {
        ...ActorSummaryFields
      }
      facets {
        ...FacetFields
      }
    }
  }
`);

/** Null when no image was supplied, so that none is asked for. */
export function actorImageUrl(
  { tag, hasImage, imageVersion }: { tag: string; hasImage: boolean; imageVersion: string | null },
  transport: Transport,
): string | null {
  const path = `/images/actors/${encodeURIComponent(tag)}?v=${imageVersion ?? ''}`;
  return hasImage ? transport.url(path) : null;
}

export function toActorSummary(
  dossier: ActorSummaryFieldsFragment,
  transport: Transport,
): ActorSummary {
  const { hasImage, imageVersion, ...actor } = dossier;
  return {
    ...actor,
    origin: actor.origin ?? null,
    actorType: actor.actorType ?? null,
    firstSeen: actor.firstSeen ?? null,
    lastUpdated: actor.lastUpdated ?? null,
    imageUrl: actorImageUrl(dossier, transport),
  };
}

export function useActorList(
  state: ListState,
  options?: SearchOptions,
): ApiQuery<ResultPage<ActorSummary>> {
  return useListPage(
    state,
    async (request, transport, signal) => {
      const variables = { ...request, sort: JSON.stringify(request.sort) };
      const { content, ...page } = (await transport.graphql(actorsQuery, variables, signal))
        .dossiers;
      return { ...page, rows: content.map((actor) => toActorSummary(actor, transport)) };
    },
    options,
  );
}
