import type { AlertDelivery, AlertKind } from '@farwatch/domain';
import type { Generated } from 'kysely';

export type ArrivalKind =
  'report' | 'reportEdit' | 'announcement' | 'resend' | 'sighting' | 'cve' | 'kev';

export interface AlertTables {
  /** Records that may be news to someone. A CVE's row is kept for a while after it is matched. */
  arrivals: {
    id: Generated<number>;
    kind: ArrivalKind;
    record_id: number;
    /** Set when a known report has only been added to this subscription. */
    subscription_id: number | null;
    arrived_at: string;
    /** How many changes wait to be matched. */
    pending: number;
    /** The ids of the users who have been alerted, as JSON. */
    told: string;
  };
  watch_hits: { watched_id: number; report_id: number };
  alerts: {
    id: Generated<number>;
    public_id: string;
    user_id: number;
    kind: AlertKind;
    /** Null when the row stands for `count` items. */
    record_id: number | null;
    count: number;
    /** `Reasons` as JSON. */
    reasons: string;
    created_at: string;
    is_read: 0 | 1;
    /** Null while it waits to be mailed, and empty when it will not be. */
    mailing: string | null;
  };
  /** A user without a row has the defaults. */
  alert_settings: {
    user_id: number;
    delivery: AlertDelivery;
    wants_announcements: 0 | 1;
    wants_watched: 0 | 1;
    wants_exposure: 0 | 1;
  };
}
