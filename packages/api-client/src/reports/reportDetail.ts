import {
  filterOf,
  parseTlp,
  REPORT_TYPES,
  type IocType,
  type ReportDetail,
  type ReportIndicator,
} from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { ReportFieldsFragment } from '../generated/client/graphql';
import type { SearchOptions } from '../search/listSearch';
import { ApiError, useApiQuery, type ApiQuery, type Transport } from '../transport';

const reportQuery = graphql(`
  query Report($id: String!) {
    report: reportDetail(id: $id) {
      ...ReportFields
    }
  }
`);

const myReportQuery = graphql(`
  query MyReport($id: String!) {
    report: organisationReportDetail(id: $id) {
      ...ReportFields
    }
  }
`);

const iocsQuery = graphql(`
  query ReportIocs($id: String!) {
    reportIocs(id: $id) {
      type
      value
      comment
      isBenign
      warnings
    }
  }
`);

function toReportDetail(wire: ReportFieldsFragment, transport: Transport): ReportDetail {
  const { markdownContent, tlpStatus, mitreAttacks, canViewIocs, fileName, fileType, ...report } =
    wire;
  const id = encodeURIComponent(report.id);
  return {
    ...report,
    markdown: markdownContent,
    tlp: parseTlp(tlpStatus),
    reportType: REPORT_TYPES.find((code) => code === report.reportType) ?? null,
    subscriptions: report.subscriptions.map(({ value }) => value),
    tags: report.tags.map(({ type, value }) => filterOf(type, value)),
    techniques: mitreAttacks.map((one) => ({ key: 'technique', value: one.id, label: one.value })),
    original: fileType ? { name: fileName, url: transport.url(`/reports/${id}/file`) } : null,
    iocsUrl: canViewIocs ? transport.url(`/ioc/download?report_id=${id}`) : null,
  };
}

/** Begins the key of everything that is fetched about one report. */
export const reportKey = (id: string, part?: string): string[] =>
  part ? ['report', id, part] : ['report', id];

/** A report that is missing fails as one that is withheld does, with `OUTSIDE_SUBSCRIPTION`. */
export function useReport(id: string, isOrganisationReport = false): ApiQuery<ReportDetail> {
  const key = [...reportKey(id, 'detail'), isOrganisationReport];
  return useApiQuery(key, async (transport, signal) => {
    const operation = isOrganisationReport ? myReportQuery : reportQuery;
    const { report } = await transport.graphql(operation, { id }, signal);
    if (report) return toReportDetail(report, transport);
    throw new ApiError('There is no such report.', { status: 200, code: 'OUTSIDE_SUBSCRIPTION' });
  });
}

/** The first 10,000. */
export function useReportIocs(id: string, options?: SearchOptions): ApiQuery<ReportIndicator[]> {
  return useApiQuery(
    reportKey(id, 'iocs'),
    async (transport, signal) => {
      const { reportIocs } = await transport.graphql(iocsQuery, { id }, signal);
      return reportIocs.map((ioc) => ({ ...ioc, type: ioc.type as IocType }));
    },
    options,
  );
}
