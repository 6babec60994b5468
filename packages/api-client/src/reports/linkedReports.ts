import { parseTlp, type LinkedReport } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import { useApiQuery, type ApiQuery } from '../transport';
import { reportKey } from './reportDetail';

const linkedQuery = graphql(`
  query LinkedReports($id: String!) {
    relatedReports(id: $id) {
      id
      reportId
      title
      summary
      createdDate
      tlpStatus
      isOrganisationReport
      sharedActors
      sharedCveIds
      sharedTechniqueIds
      sharedIocCount
    }
    referencedReport(reportId: $id) {
      id
      reportId
      title
      summary
      createdDate
      tlpStatus
      isOrganisationReport
    }
  }
`);

export function useLinkedReports(
  id: string,
): ApiQuery<Record<'related' | 'referenced', readonly LinkedReport[]>> {
  return useApiQuery(reportKey(id, 'linked'), async (transport, signal) => {
    const reply = await transport.graphql(linkedQuery, { id }, signal);
    return {
      related: reply.relatedReports.map(
        ({
          tlpStatus,
          sharedActors,
          sharedCveIds,
          sharedTechniqueIds,
          sharedIocCount,
          ...report
        }) => ({
          ...report,
          tlp: parseTlp(tlpStatus),
          shared: {
            actors: sharedActors,
            cveIds: sharedCveIds,
            techniqueCount: sharedTechniqueIds.length,
            iocCount: sharedIocCount,
          },
        }),
      ),
      referenced: reply.referencedReport.map(({ tlpStatus, ...report }) => ({
        ...report,
        tlp: parseTlp(tlpStatus),
      })),
    };
  });
}
