import type { LiveSourceKind, SourceSchedule } from '@farwatch/domain';
import type { Flag, Identified } from './columns';

export type SourceKind =
  'nvd' | 'cve5' | 'kev' | 'epss' | 'actor' | 'technique' | 'glossary' | 'warninglist';

export interface SourceTables {
  sources: Identified & {
    kind: LiveSourceKind;
    name: string;
    schedule: SourceSchedule;
    is_enabled: Flag;
    /** As typed in the portal. Null leaves a built-in source with the operator's. */
    address: string | null;
    subscription: string | null;
    token_header: string | null;
    token: string | null;
    /** `SourceRun` as JSON. */
    last_run: string | null;
    /** The start of the last fetch that succeeded. */
    current_to: string | null;
    fetch_ended_at: string | null;
    has_fetch_failed: Flag | null;
    /** Set while a run holds the source. */
    run_id: string | null;
    run_host: string | null;
    run_pid: number | null;
    heartbeat_at: string | null;
  };
  /** How far a source has come: its cursor, its ETags, its events' timestamps. */
  source_marks: { source_id: number; name: string; value: string };

  /** The newest edition of what one source says of one thing, as JSON. */
  source_records: {
    kind: SourceKind;
    key: string;
    version: string;
    digest: string;
    data: string;
    is_sample: Flag;
  };
}
