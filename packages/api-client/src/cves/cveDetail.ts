import { CVSS_VERSIONS, filterOf, type CveDetail } from '@farwatch/domain';
import { toActorSummary } from '../actors/actorList';
import { graphql } from '../generated/client';
import { useApiQuery, type ApiQuery } from '../transport';

const cveQuery = graphql(`
  query Cve($cveId: String!) {
    cve(cveId: $cveId) {
      cveId
      description
      isRejected
      created
      modified
      cvssScore
      exploitabilityScore
      impactScore
      metrics {
        version
        source
        type
        score
        vector
      }
      cisaKev
      kev {
        dateAdded
        dueDate
        requiredAction
        isRansomware
      }
      epssScore
      epssPercentile
      weaknesses
      nicknames
      tags
      vendors {
        vendor
        parsedVendor
        products {
          product
          parsedProduct
        }
      }
      references {
        url
        tags
      }
      reports {
        id
        title
        created
        allTags {
          type
          value
        }
        isOrganisationReport
      }
      actors {
        ...ActorSummaryFields
      }
    }
  }
`);

/** The data is null when there is no such CVE. */
export function useCve(cveId: string): ApiQuery<CveDetail | null> {
  return useApiQuery(['cve', cveId], async (transport, signal): Promise<CveDetail | null> => {
    const { cve } = await transport.graphql(cveQuery, { cveId }, signal);
    return (
      cve && {
        ...cve,
        metrics: CVSS_VERSIONS.flatMap((version) =>
          cve.metrics
            .filter((metric) => metric.version === version)
            .map((metric) => ({ ...metric, version, type: metric.type ?? undefined })),
        ),
        reports: cve.reports.map(({ created, allTags, ...report }) => ({
          ...report,
          createdDate: created,
          tags: allTags.map(({ type, value }) => filterOf(type, value)),
        })),
        actors: cve.actors.map((actor) => toActorSummary(actor, transport)),
      }
    );
  });
}
