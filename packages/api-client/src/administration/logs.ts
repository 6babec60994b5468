import type { AuditEntry, AuditFilters, Counted, Outbox, OutboxFilters } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import { useApiQuery, type ApiQuery } from '../transport';

const OUTBOX_REFRESH_MS = 3000;

const auditQuery = graphql(`
  query AuditLog(
    $term: String!
    $action: String
    $preset: DateValue
    $from: String
    $to: String
    $page: Int!
    $size: Int!
  ) {
    auditLog(
      search: $term
      action: $action
      dateValue: $preset
      startDateTime: $from
      endDateTime: $to
      page: $page
      size: $size
    ) {
      totalCount
      content {
        id
        at
        action
        actor
        organisationName
        subject
        detail
      }
    }
  }
`);
const outboxQuery = graphql(`
  query Outbox($term: String!, $state: OutboxState, $page: Int!, $size: Int!) {
    outbox(search: $term, state: $state, page: $page, size: $size) {
      smtpHost
      folder
      failedCount
      totalCount
      content {
        id
        kind
        address
        subject
        state
        attempts
        lastError
        createdAt
        nextAttemptAt
      }
    }
  }
`);

export function useAuditLog({ dates, ...filters }: AuditFilters): ApiQuery<Counted<AuditEntry>> {
  const variables = { ...filters, ...(typeof dates === 'string' ? { preset: dates } : dates) };
  return useApiQuery(
    ['administration', 'audit', variables],
    async (transport, signal) => (await transport.graphql(auditQuery, variables, signal)).auditLog,
    { staleTime: 0, keepPrevious: true },
  );
}

/** Refreshes by itself, as mail is sent in the background. */
export function useOutbox(filters: OutboxFilters): ApiQuery<Outbox> {
  return useApiQuery(
    ['administration', 'outbox', filters],
    async (transport, signal) =>
      (await transport.graphql(outboxQuery, filters, signal, { isBackground: true })).outbox,
    { staleTime: 0, keepPrevious: true, refetchInterval: OUTBOX_REFRESH_MS },
  );
}
