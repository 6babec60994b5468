import { CHANGED_FIELDS, CVSS_VERSIONS, filterOf, type CveDetail } from '@farwatch/domain';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { toActorSummary } from '../actors/actorList';
import { graphql } from '../transport/graphql';
import type { CveQuery } from '../generated/client/graphql';
import { useApi, useApiQuery, userKey, type ApiError, type ApiQuery } from '../transport';
import { refresh } from '../transport/refresh';
import { toAffected, toConfigurations } from './cveConfigurations';

const REFRESH_MS = 60_000;

const cveQuery = graphql(`
  query Cve($cveId: String!) {
    cve(cveId: $cveId) {
      cveId
      description
      isRejected
      created
      modified
      cvssScore
      status
      metrics {
        version
        source
        type
        score
        vector
        exploitabilityScore
        impactScore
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
      areNicknamesEdited
      categories
      affectedProducts {
        vendor
        parsedVendor
        product
        parsedProduct
        type
      }
      ...CveConfigurationFields
      relatedCves: related_cves {
        cveId
        cvssScore
        nicknames
        relation
      }
      history {
        changedAt
        source
        changes {
          field
          before
          after
          added
          removed
          addedCount
          removedCount
        }
      }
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

const updateNicknames = graphql(`
  mutation UpdateCveNicknames($cveId: String!, $nicknames: [String!]) {
    updateCveNicknames(cveId: $cveId, nicknames: $nicknames)
  }
`);

function toCveDetail(wire: NonNullable<CveQuery['cve']>): Omit<CveDetail, 'actors'> {
  const { configurationContent, configurationRelationship, ...cve } = wire;
  return {
    ...cve,
    configurations: toConfigurations({ configurationContent, configurationRelationship }),
    affected: cve.affected.map(toAffected),
    metrics: CVSS_VERSIONS.flatMap((version) =>
      cve.metrics
        .filter((metric) => metric.version === version)
        .map((metric) => ({
          ...metric,
          version,
          type: metric.type ?? undefined,
          exploitabilityScore: metric.exploitabilityScore ?? undefined,
          impactScore: metric.impactScore ?? undefined,
        })),
    ),
    history: cve.history.map((revision) => ({
      ...revision,
      changes: revision.changes.flatMap((change) => {
        const field = CHANGED_FIELDS.find((known) => known === change.field);
        return field ? { ...change, field } : [];
      }),
    })),
    reports: cve.reports.map(({ created, allTags, ...report }) => ({
      ...report,
      createdDate: created,
      tags: allTags.map(({ type, value }) => filterOf(type, value)),
    })),
  };
}

/** The data is null when there is no such CVE. It is read again every minute, in the background. */
export function useCve(cveId: string): ApiQuery<CveDetail | null> {
  const { userId } = useApi();
  const client = useQueryClient();
  const key = ['cve', cveId];
  return useApiQuery(
    key,
    async (transport, signal): Promise<CveDetail | null> => {
      const held = client.getQueryState(userKey(userId, key));
      const isBackground = held !== undefined && held.dataUpdateCount + held.errorUpdateCount > 0;
      const { cve } = await transport.graphql(cveQuery, { cveId }, signal, { isBackground });
      return (
        cve && {
          ...toCveDetail(cve),
          actors: cve.actors.map((actor) => toActorSummary(actor, transport)),
        }
      );
    },
    { refetchInterval: REFRESH_MS },
  );
}

/** Null goes back to the derived nicknames. A failure is the caller's to show. */
export function useCveNicknamesUpdate(
  cveId: string,
): UseMutationResult<void, ApiError, readonly string[] | null> {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  return useMutation({
    meta: { isHandled: true },
    async mutationFn(names: readonly string[] | null) {
      await transport.graphql(updateNicknames, { cveId, nicknames: names && [...names] });
      // Any list may show the CVE, and none that is cached may flash its old names.
      client.removeQueries({ queryKey: userKey(userId, []), type: 'inactive' });
      await refresh(client, { queryKey: userKey(userId, ['cve', cveId]) });
    },
  });
}
