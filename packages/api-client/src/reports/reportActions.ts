import type { ReportDetail } from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { graphql } from '../transport/graphql';
import { useApi, userKey, type Transport } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall } from '../transport/useCall';
import { reportKey } from './reportDetail';
import type { FeedbackRequest, RatingRequest } from './rest';

const deleteReport = graphql(`
  mutation DeleteReport($id: String!) {
    deleted: deleteReportDocument(id: $id) {
      id
    }
  }
`);

const deleteMyReport = graphql(`
  mutation DeleteMyReport($id: String!) {
    deleted: deleteCustomerSpecificReportDocument(id: $id) {
      id
    }
  }
`);

const actorLookUp = graphql(`
  query ActorLookUp($tag: String!) {
    dossierDetail(id: $tag) {
      edges {
        node {
          primaryName
        }
      }
    }
  }
`);

/** Each rejects with an `ApiError`, which is the caller's to show. */
export interface ReportActions {
  readonly rate: (rating: number) => Promise<void>;
  readonly giveFeedback: (feedback: string) => Promise<void>;
  readonly remove: () => Promise<void>;
}

export function useReportActions({
  id,
  isOrganisationReport,
}: Pick<ReportDetail, 'id' | 'isOrganisationReport'>): ReportActions {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const run = useCall({
    scope: { id: `farwatch-report-${id}` },
  });
  const post = async (path: string, body: RatingRequest | FeedbackRequest): Promise<void> => {
    await run(() => transport.send('POST', path, body));
    await refresh(client, { queryKey: userKey(userId, reportKey(id, 'detail')) });
  };
  return {
    rate: (rating) => post('/report_rating', { report_id: id, rating }),
    giveFeedback: (feedback) => post('/report_rating/feedback', { report_id: id, feedback }),
    async remove() {
      const operation = isOrganisationReport ? deleteMyReport : deleteReport;
      await run(() => transport.graphql(operation, { id }));
      // Any list, count or page that is not on screen may hold it.
      client.removeQueries({ queryKey: userKey(userId, []), type: 'inactive' });
      const queryKey = userKey(userId, reportKey(id));
      // eslint-disable-next-line no-restricted-properties -- A deleted report is not read again.
      await client.invalidateQueries({ queryKey, refetchType: 'none' });
    },
  };
}

/** The name of the actor that has this tag, or null when there is no such dossier. */
export async function lookUpActor(transport: Transport, tag: string): Promise<string | null> {
  const { dossierDetail } = await transport.graphql(actorLookUp, { tag });
  return dossierDetail.edges[0]?.node.primaryName ?? null;
}
