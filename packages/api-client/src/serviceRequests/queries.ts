import type {
  ReportReference,
  RequestAnswers,
  RequestFormId,
  RequestListing,
  RequestStatus,
  RequestSummary,
  ServiceRequest,
} from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { RequestListingFieldsFragment } from '../generated/client/graphql';
import { useApi, useApiQuery, type ApiQuery } from '../transport';

const ownQuery = graphql(`
  query ServiceRequests($page: Int!, $size: Int!) {
    listing: serviceRequests(pageIndex: $page, pageSize: $size) {
      ...RequestListingFields
    }
  }
`);
const queueQuery = graphql(`
  query ServiceRequestQueue($status: ServiceRequestStatus!, $page: Int!, $size: Int!) {
    listing: serviceRequestQueue(status: $status, pageIndex: $page, pageSize: $size) {
      ...RequestListingFields
    }
  }
`);
const requestQuery = graphql(`
  query ServiceRequest($id: String!) {
    serviceRequest(id: $id) {
      id
      type
      subject
      status
      isEmergency
      createdDate
      updatedDate
      responseDate
      senderName
      senderEmail
      organisationName
      isBrief
      details
      attachments {
        id
        name
        size
      }
      messages {
        id
        authorName
        isFromDesk
        closes
        text
        createdDate
        attachments {
          id
          name
          size
        }
      }
    }
  }
`);
const deskQuery = graphql(`
  query ServiceDesk {
    serviceDesk {
      hotline
      responseDomains
    }
  }
`);

export const REQUESTS_KEY = 'serviceRequests';
export const ATTACHMENT_PATH = '/service_request/attachment';
const POLLED = { staleTime: 0, refetchInterval: 30_000 };
const IN_BACKGROUND = { isBackground: true };

const typed = <Wire extends { type: string }>(wire: Wire): Wire & Pick<RequestSummary, 'type'> => ({
  ...wire,
  type: wire.type as RequestFormId,
});

function toListing({ totalCount, edges }: RequestListingFieldsFragment): RequestListing {
  return { totalCount, requests: edges.map(({ node }) => typed(node)) };
}

export function useOwnRequests(page: number, size: number): ApiQuery<RequestListing> {
  return useApiQuery(
    [REQUESTS_KEY, 'own', page, size],
    async (transport, signal) =>
      toListing((await transport.graphql(ownQuery, { page, size }, signal)).listing),
    { keepPrevious: true, staleTime: 0 },
  );
}

export function useRequestQueue(
  status: RequestStatus,
  page: number,
  size: number,
): ApiQuery<RequestListing> {
  return useApiQuery(
    [REQUESTS_KEY, 'queue', status, page, size],
    async (transport, signal) =>
      toListing(
        (await transport.graphql(queueQuery, { status, page, size }, signal, IN_BACKGROUND))
          .listing,
      ),
    { keepPrevious: true, ...POLLED },
  );
}

export function useServiceRequest(id: string): ApiQuery<ServiceRequest> {
  return useApiQuery<ServiceRequest>(
    [REQUESTS_KEY, 'one', id],
    async (transport, signal) => {
      const { serviceRequest } = await transport.graphql(
        requestQuery,
        { id },
        signal,
        IN_BACKGROUND,
      );
      const { details, attachments, ...request } = serviceRequest;
      return {
        ...typed(request),
        answers: { ...(JSON.parse(details) as RequestAnswers), attachments },
      };
    },
    POLLED,
  );
}

export function useServiceDesk(): ApiQuery<{
  readonly hotline: string | null;
  readonly responseDomains: readonly string[];
}> {
  return useApiQuery(
    ['serviceDesk'],
    async (transport, signal) => (await transport.graphql(deskQuery, {}, signal)).serviceDesk,
  );
}

export function useAttachmentUrl(): (id: string) => string {
  const { transport } = useApi();
  return (id) => transport.url(`${ATTACHMENT_PATH}/${encodeURIComponent(id)}`);
}

const reportQuery = graphql(`
  query ReportReference($id: String!) {
    reportReference(id: $id) {
      id
      title
      isOrganisationReport
      staysOutOfMail
    }
  }
`);

type NamedReport = ReportReference & { readonly staysOutOfMail: boolean };

/** Null for a report that is missing or withheld. */
export function useReportReference(id: string | null): ApiQuery<NamedReport | null> {
  return useApiQuery<NamedReport | null>(
    ['reportReference', id],
    async (transport, signal) =>
      (await transport.graphql(reportQuery, { id: id ?? '' }, signal)).reportReference,
    { enabled: id !== null },
  );
}
