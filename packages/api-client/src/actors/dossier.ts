import {
  DOSSIER_PAGE_SIZE,
  type ActorCve,
  type ActorRecord,
  type ActorTechnique,
  type AttackDomain,
  type IocRow,
  type Matches,
} from '@farwatch/domain';
import { toCveSummary } from '../cves/cveList';
import { graphql } from '../transport/graphql';
import { toIocRow } from '../iocs/iocSearch';
import { toReportSummary } from '../reports/reportList';
import { useApi, useApiQuery, type ApiQuery, type ApiQueryOptions } from '../transport';

const activityQuery = graphql(`
  query DossierActivity($id: String!) {
    dossierActivity(id: $id) {
      today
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
      undatedCount
      sightingCount
      months {
        month
        reports
        sightings
      }
    }
  }
`);

const ttpsQuery = graphql(`
  query DossierTtps($id: String!) {
    dossierTtps(id: $id) {
      id
      name
      parentName
      domain
      tactics
      isInDossier
      reportCount: total
    }
  }
`);

const cvesQuery = graphql(`
  query DossierCves($id: String!, $page: Int, $size: Int) {
    dossierCves(id: $id, page: $page, size: $size) {
      totalCount
      content {
        cveId
        reportCount
        record {
          ...CveSummaryFields
        }
      }
    }
  }
`);

const iocsQuery = graphql(`
  query DossierIocs($id: String!, $page: Int, $size: Int) {
    dossierIocs(id: $id, page: $page, size: $size) {
      totalCount
      content {
        ...IocFields
      }
    }
  }
`);

export function useActorRecord(id: string): ApiQuery<ActorRecord> {
  return useApiQuery(['dossier', id, 'activity'], async (transport, signal) => {
    const activity = (await transport.graphql(activityQuery, { id }, signal)).dossierActivity;
    const matches = ({ totalCount, content }: typeof activity.reports) => ({
      totalCount,
      rows: content.map(toReportSummary),
    });
    return {
      ...activity,
      reports: matches(activity.reports),
      myReports: matches(activity.myReports),
    };
  });
}

export function useActorTechniques(id: string): ApiQuery<readonly ActorTechnique[]> {
  return useApiQuery(
    ['dossier', id, 'ttps'],
    async (transport, signal) => (await transport.graphql(ttpsQuery, { id }, signal)).dossierTtps,
  );
}

export function useActorCves(
  id: string,
  page: number,
  options?: Pick<ApiQueryOptions, 'enabled'>,
): ApiQuery<Matches<ActorCve>> {
  return useApiQuery(
    ['dossier', id, 'cves', page],
    async (transport, signal) => {
      const variables = { id, page, size: DOSSIER_PAGE_SIZE };
      const { totalCount, content } = (await transport.graphql(cvesQuery, variables, signal))
        .dossierCves;
      const rows = content.map((cve) => ({
        ...cve,
        record: cve.record && toCveSummary(cve.record),
      }));
      return { totalCount, rows };
    },
    { ...options, keepPrevious: true },
  );
}

export function useActorIocs(id: string, page: number): ApiQuery<Matches<IocRow>> {
  return useApiQuery(
    ['dossier', id, 'iocs', page],
    async (transport, signal) => {
      const variables = { id, page, size: DOSSIER_PAGE_SIZE };
      const { totalCount, content } = (await transport.graphql(iocsQuery, variables, signal))
        .dossierIocs;
      return { totalCount, rows: content.map(toIocRow) };
    },
    { keepPrevious: true },
  );
}

export function useActorDownloads(id: string): {
  iocsUrl: string;
  layerUrl: (domain: AttackDomain) => string;
} {
  const base = useApi().transport.url(`/export/actors/${encodeURIComponent(id)}`);
  return {
    iocsUrl: `${base}/iocs.csv`,
    layerUrl: (domain) => `${base}/layer.json?domain=${domain}`,
  };
}
