import type { IocType, Level, Tlp, TokenScope } from '@farwatch/domain';
import type { Flag } from './columns';

export interface FeedTables {
  api_tokens: {
    token_hash: string;
    user_id: number;
    created_at: string;
    name: string | null;
    /** Null means `all`. */
    scope: TokenScope | null;
    expires_at: string | null;
    last_used_at: string | null;
  };
  /** A report that an organisation's feed has offered. It outlives the report, to retract it. */
  feed_entries: {
    organisation_id: number;
    stem: string;
    report_public_id: string;
    /** The state of the report when it was last compared. Null while it is retracted. */
    stamp: string | null;
    /** `ExportedReport` as JSON. */
    report: string;
    /** The UUIDs of MISP context attributes that it has had and has no more, as JSON. */
    dropped: string;
    /** MISP's, in seconds. */
    timestamp: number;
    /** STIX's `modified`, in milliseconds. */
    version: number;
    is_sample: Flag;
  };
  /** The latest version of each STIX object that an organisation's feed has offered. */
  feed_objects: {
    organisation_id: number;
    /** TAXII's time added, in microseconds. No two of an organisation's are alike. */
    added: number;
    /** The start of its UUID, which a report shares with its indicators. */
    stem: string;
    /** STIX's. */
    type: string;
    /** An indicator's value; for other objects, a UUID. */
    value: string;
    /** How often it has been retracted before. */
    generation: number;
    is_retracted: Flag;
    timestamp: number;
    version: number;
    created: string;
    tlp: Tlp;
    ioc_type: IocType | null;
    confidence: Level | null;
    comment: string | null;
    is_benign: Flag;
    /** The object as JSON, unless it is an indicator. A report's lacks its indicators' ids. */
    content: string | null;
    is_sample: Flag;
  };
}
