import type { Generated } from 'kysely';

export type MailState = 'queued' | 'sent' | 'failed' | 'cancelled';

export interface OperatingTables {
  /** Holds no body: a letter is written from `kind` and `params` (JSON) when it is sent. */
  outbox: {
    id: Generated<number>;
    public_id: string;
    kind: string;
    params: string;
    /** Whose rights decide, at sending, whether it goes and what it says. */
    user_id: number | null;
    address: string;
    /** For a recipient whose own is not known: that of the user who caused the mail. */
    fallback_language: string | null;
    state: MailState;
    attempts: number;
    next_attempt_at: string;
    /** Known from the first attempt on. */
    subject: string | null;
    last_error: string | null;
    created_at: string;
    ended_at: string | null;
  };
  /** Names people by address, so that an entry outlives their account. */
  audit_log: {
    id: Generated<number>;
    public_id: string;
    at: string;
    action: string;
    /** Null for the command line. */
    actor_email: string | null;
    /** Whose admins may read the entry, besides the vendor's. */
    organisation_id: number | null;
    subject: string;
    detail: string | null;
    is_sample: 0 | 1;
  };
  /** `key` is a digest, as it may hold whatever a stranger typed. */
  rate_limit_hits: { id: Generated<number>; key: string; expires_at: string };
}
