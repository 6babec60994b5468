import type { Generated } from 'kysely';
import type { Flag } from './columns';
import type { CveStanding } from './exposure';

export interface CveTables {
  /** `edited_nicknames` is JSON, and replaces the derived ones. */
  cves: { id: Generated<number>; cve_id: string; edited_nicknames: string | null } & CveStanding;
  /** What one edition changed. `changes` is a list of `CveChange` as JSON. */
  cve_revisions: {
    id: Generated<number>;
    record_id: number;
    source: 'nvd' | 'cve5' | 'kev' | 'edit';
    changed_at: string;
    changes: string;
    is_sample: Flag;
  };
}
