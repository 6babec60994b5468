import type { ActorSummary } from '../actors/actorSummary';
import type { Filter } from '../search/filters';
import type { Cve } from './cve';
import type { CveSummary } from './cveSummary';

/** A report that names a CVE. */
export interface CveReport {
  readonly id: string;
  readonly title: string;
  readonly createdDate: string;
  readonly tags: readonly Filter[];
  readonly isOrganisationReport: boolean;
}

/** A CVE as its own page shows it. */
export interface CveDetail
  extends
    Omit<CveSummary, 'highlights'>,
    Pick<Cve, 'modified' | 'metrics' | 'exploitabilityScore' | 'impactScore'>,
    Pick<Cve, 'kev' | 'epssPercentile' | 'weaknesses' | 'references'> {
  /** Those that the user may read, newest first. */
  readonly reports: readonly CveReport[];
  /** The actors of those reports. */
  readonly actors: readonly ActorSummary[];
}
