import type { RequestFormId, RequestStatus } from '@farwatch/domain';
import type { Generated } from 'kysely';

interface Sent {
  id: Generated<number>;
  public_id: string;
  /** Made of the sender and the key that their client chose, so that a repeat finds this row. */
  send_key: string;
  /** Of what was sent, to tell a repeat from a changed send under the same key. */
  digest: string;
  created_at: string;
}

export interface ServiceRequestTables {
  service_requests: Sent & {
    user_id: number;
    organisation_id: number;
    type: RequestFormId;
    subject: string;
    /** `RequestAnswers` as JSON, without the attachments. */
    answers: string;
    status: RequestStatus;
    response_date: string | null;
    is_emergency: 0 | 1;
    is_brief: 0 | 1;
    updated_at: string;
  };
  request_messages: Sent & {
    request_id: number;
    /** Kept as text, so that an answer outlives its author's account. */
    author_name: string;
    is_from_desk: 0 | 1;
    closes: 0 | 1;
    text: string;
  };
  /** Until it is sent, a file has a `holder_id` and no request. */
  request_attachments: {
    id: Generated<number>;
    public_id: string;
    holder_id: number | null;
    request_id: number | null;
    message_id: number | null;
    name: string;
    size: number;
    created_at: string;
  };
  /** Apart, so that sending or listing a file never rewrites or reads its bytes. */
  request_attachment_bytes: { attachment_id: number; bytes: Uint8Array };
}
