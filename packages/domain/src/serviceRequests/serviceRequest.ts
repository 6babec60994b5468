import type { RequestFormId } from './families';
import type { Attachment, RequestAnswers } from './field';

/** `OPEN` waits for the vendor. A customer's reply opens a request again. */
export const REQUEST_STATUSES = ['OPEN', 'ANSWERED', 'CLOSED'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export interface RequestSummary {
  readonly id: string;
  readonly type: RequestFormId;
  readonly subject: string;
  readonly status: RequestStatus;
  readonly isEmergency: boolean;
  readonly createdDate: string;
  readonly updatedDate: string;
  readonly responseDate: string | null;
  readonly senderName: string;
  readonly senderEmail: string;
  readonly organisationName: string;
}

export interface RequestMessage {
  readonly id: string;
  readonly authorName: string;
  readonly isFromDesk: boolean;
  readonly closes: boolean;
  readonly text: string;
  readonly createdDate: string;
  readonly attachments: readonly Attachment[];
}

export interface ServiceRequest extends RequestSummary {
  /** It came through the API without the form's own fields and confirmations. */
  readonly isBrief: boolean;
  readonly answers: RequestAnswers;
  readonly messages: readonly RequestMessage[];
}

export interface RequestListing {
  readonly totalCount: number;
  readonly requests: readonly RequestSummary[];
}

/** What people quote. It is not a running number, which would tell how many others there are. */
export function requestReference(id: string): string {
  return id.slice(0, 8).toUpperCase();
}
