import type { FacetValue, FederatedMatches, Matches, SearchSection } from '@farwatch/domain';
import { toActorSummary } from '../actors/actorList';
import { toCveSummary } from '../cves/cveList';
import { graphql } from '../transport/graphql';
import { toIocRow } from '../iocs/iocSearch';
import { toReportSummary } from '../reports/reportList';
import { toSighting } from '../sightings/sightingList';
import { useApiQuery, type ApiQuery } from '../transport';
import type { SearchOptions } from './listSearch';

const federatedQuery = graphql(`
  query FederatedSearch($term: String!, $sections: [SearchEndpoint!]) {
    federatedSearch(searchTerm: $term, dateValue: ALL_TIME, searchEndpoints: $sections) {
      reports {
        totalCount
        content {
          ...ReportSummaryFields
        }
      }
      myReports {
        totalCount
        content {
          ...ReportSummaryFields
        }
      }
      actors {
        totalCount
        content {
          ...ActorSummaryFields
        }
      }
      sightings {
        totalCount
        content {
          ...SightingFields
        }
      }
      iocs {
        totalCount
        content {
          ...IocFields
        }
      }
      cves {
        totalCount
        content {
          ...CveSummaryFields
        }
      }
    }
  }
`);

const suggestionsQuery = graphql(`
  query SuggestValues($sections: [SearchEndpoint!]!, $field: String!, $prefix: String!) {
    suggestValues(endpoints: $sections, field: $field, prefix: $prefix) {
      value
      label
      count
    }
  }
`);

function matchesOf<Wire, Row>(
  { totalCount, content }: { totalCount: number; content: readonly Wire[] },
  toRow: (wire: Wire) => Row,
): Matches<Row> {
  return { totalCount, rows: content.map(toRow) };
}

export function useFederatedSearch(
  term: string,
  sections: readonly SearchSection[],
  options?: SearchOptions,
): ApiQuery<FederatedMatches> {
  return useApiQuery(
    ['search', 'federated', term, sections],
    async (transport, signal) => {
      const reply = await transport.graphql(federatedQuery, { term, sections }, signal);
      const found = reply.federatedSearch;
      return {
        reports: matchesOf(found.reports, toReportSummary),
        myReports: matchesOf(found.myReports, toReportSummary),
        actors: matchesOf(found.actors, (actor) => toActorSummary(actor, transport)),
        sightings: matchesOf(found.sightings, toSighting),
        iocs: matchesOf(found.iocs, toIocRow),
        cves: matchesOf(found.cves, toCveSummary),
      };
    },
    { ...options, keepPrevious: true },
  );
}

export interface ValueSuggestions {
  /** The last answer stays while the next loads, and may be for another field. */
  readonly field: string;
  readonly values: readonly FacetValue[];
}

/** Values of a field that begin a word with `prefix`. */
export function useValueSuggestions(
  request: { sections: readonly SearchSection[]; field: string; prefix: string },
  options?: SearchOptions,
): ApiQuery<ValueSuggestions> {
  return useApiQuery(
    ['search', 'suggestions', request],
    async (transport, signal) => {
      const { suggestValues } = await transport.graphql(suggestionsQuery, request, signal);
      return { field: request.field, values: suggestValues };
    },
    { ...options, keepPrevious: true },
  );
}
