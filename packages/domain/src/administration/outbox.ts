import {
  parametersBesides,
  readPaging,
  type Counted,
  type Paging,
  type ParameterReader,
} from './directoryState';

export const OUTBOX_STATES = ['queued', 'sent', 'failed', 'cancelled'] as const;
export type OutboxState = (typeof OUTBOX_STATES)[number];

export interface OutboxMessage {
  readonly id: string;
  readonly kind: string;
  readonly address: string;
  /** Known from the first attempt on. */
  readonly subject: string | null;
  readonly state: OutboxState;
  readonly attempts: number;
  readonly lastError: string | null;
  readonly createdAt: string;
  readonly nextAttemptAt: string | null;
}

export interface Outbox extends Counted<OutboxMessage> {
  /** Null when no SMTP server is set. */
  readonly smtpHost: string | null;
  /** Where the `.eml` files go. Null when an SMTP server is set. */
  readonly folder: string | null;
  readonly failedCount: number;
}

export interface OutboxFilters extends Paging {
  readonly term: string;
  readonly state: OutboxState | null;
}

export function readOutboxFilters(read: ParameterReader): OutboxFilters {
  return {
    ...readPaging(read, 25),
    term: read('term') ?? '',
    state: OUTBOX_STATES.find((state) => state === read('state')) ?? null,
  };
}

export function writeOutboxFilters(filters: OutboxFilters): Record<string, string> {
  return parametersBesides({ ...readOutboxFilters(() => null) }, { ...filters });
}
