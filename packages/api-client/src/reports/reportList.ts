import {
  filterOf,
  parseTlp,
  REPORT_TYPES,
  type ListState,
  type ReportSummary,
  type ResultPage,
} from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { ReportSummaryFieldsFragment } from '../generated/client/graphql';
import { useListPage, type SearchOptions } from '../search/listSearch';
import type { ApiQuery } from '../transport';

const reportsQuery = graphql(`
  query Reports(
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
    found: reports(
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
        ...ReportSummaryFields
      }
      facets {
        ...FacetFields
      }
    }
  }
`);

const myReportsQuery = graphql(`
  query MyReports(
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
    found: organisationReports(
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
        ...ReportSummaryFields
      }
      facets {
        ...FacetFields
      }
    }
  }
`);

export function toReportSummary({
  tlpStatus,
  reportType,
  tags,
  ...report
}: ReportSummaryFieldsFragment): ReportSummary {
  return {
    ...report,
    reportId: report.reportId ?? null,
    publisher: report.publisher ?? null,
    tlp: parseTlp(tlpStatus),
    reportType: REPORT_TYPES.find((code) => code === reportType) ?? null,
    tags: tags.map(({ type, value }) => filterOf(type, value)),
  };
}

/** Reports or My Reports, as the state's `kind` says. */
export function useReportList(
  state: ListState,
  options?: SearchOptions,
): ApiQuery<ResultPage<ReportSummary>> {
  const operation = state.kind === 'myReports' ? myReportsQuery : reportsQuery;
  return useListPage(
    state,
    async (request, transport, signal) => {
      const variables = { ...request, sort: JSON.stringify(request.sort) };
      const { content, ...page } = (await transport.graphql(operation, variables, signal)).found;
      return { ...page, rows: content.map(toReportSummary) };
    },
    options,
  );
}
