import type { ActorSummary } from '../actors/actorSummary';
import type { Filter } from '../search/filters';
import type { Cve } from './cve';
import type { CveRevision } from './cveChanges';
import type { CveSummary } from './cveSummary';

/** A report that names a CVE. */
export interface CveReport {
  readonly id: string;
  readonly title: string;
  readonly createdDate: string;
  readonly tags: readonly Filter[];
  readonly isOrganisationReport: boolean;
}

export interface RelatedCve extends Pick<Cve, 'cveId' | 'cvssScore' | 'nicknames'> {
  readonly relation: 'DESCRIPTION' | 'REPORT' | 'PRODUCT';
}

export interface CveAffectedProduct {
  readonly vendor: string;
  readonly parsedVendor: string;
  readonly product: string;
  readonly parsedProduct: string;
  /** Null when no CPE name tells it. */
  readonly type: 'APPLICATION' | 'OPERATING_SYSTEM' | 'HARDWARE' | null;
}

/** A CVE as its own page shows it. */
export interface CveDetail
  extends
    Omit<CveSummary, 'highlights'>,
    Pick<Cve, 'modified' | 'status' | 'metrics' | 'epssPercentile' | 'weaknesses'>,
    Pick<Cve, 'references' | 'configurations' | 'affected'> {
  readonly categories: readonly string[];
  /** False while they are derived from the record's text. */
  readonly areNicknamesEdited: boolean;
  readonly affectedProducts: readonly CveAffectedProduct[];
  readonly relatedCves: readonly RelatedCve[];
  /** Newest first. */
  readonly history: readonly CveRevision[];
  /** Those that the user may read, newest first. */
  readonly reports: readonly CveReport[];
  /** The actors of those reports. */
  readonly actors: readonly ActorSummary[];
}
