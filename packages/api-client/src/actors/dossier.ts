import {
  DOSSIER_PAGE_SIZE,
  parseTlp,
  type ActorCve,
  type ActorProfile,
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
import { actorImageUrl } from './actorList';

const dossierQuery = graphql(`
  query Dossier($id: String!) {
    dossierDetail(id: $id) {
      edges {
        node {
          id
          tag
          primaryName
          aliases
          priority
          isPriorityDerived
          hasImage
          imageVersion
          origin
          actorType
          firstSeen
          lastUpdated
          summary
          severity
          attribution
          capabilityLevel
          capabilities
          targetedRegions
          targetedCountries
          targetedSectors
          targetedOther
          relationships {
            actor {
              tag
              primaryName
            }
            relationship
          }
          tools {
            name
            description
          }
          references
          sources
          tlpStatus
          priorityBasis {
            reports
            recentReports
            recentSightings
          }
          editedFields
        }
      }
    }
  }
`);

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

/** By id or tag. Null when there is no such actor. */
export function useActorProfile(id: string): ApiQuery<ActorProfile | null> {
  return useApiQuery(['dossier', id], async (transport, signal) => {
    const [edge] = (await transport.graphql(dossierQuery, { id }, signal)).dossierDetail.edges;
    if (!edge) return null;
    const { hasImage, imageVersion, tlpStatus, relationships, ...facts } = edge.node;
    return {
      ...facts,
      imageUrl: actorImageUrl({ tag: facts.tag, hasImage, imageVersion }, transport),
      // A marking that cannot be read must not pass as an open one.
      tlp: parseTlp(tlpStatus) ?? 'RED',
      relationships: relationships.map(({ actor, relationship }) => ({
        tag: actor.tag,
        name: actor.primaryName,
        relationship,
      })),
    };
  });
}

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
