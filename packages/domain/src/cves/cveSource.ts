import type { ConfigurationNode } from './configuration';
import type { CvssMetric } from './cvss';
import type { CveReference } from './references';

// These are stored as JSON, so an empty list or a false flag is left out. Timestamps are ISO 8601
// in UTC, and days are YYYY-MM-DD.

export type VersionStatus = 'affected' | 'unaffected' | 'unknown';

export interface AffectedVersion {
  /** One version, or the start of the range when there is an upper bound. */
  readonly version: string;
  readonly status: VersionStatus;
  readonly lessThan?: string;
  readonly lessThanOrEqual?: string;
  readonly versionType?: string;
  readonly changes?: readonly { readonly at: string; readonly status: VersionStatus }[];
}

/** A product as a CNA or an authorised data publisher (ADP) describes it. */
export interface AffectedProduct {
  readonly source: string;
  readonly role: 'cna' | 'adp';
  readonly vendor?: string;
  readonly product?: string;
  readonly packageName?: string;
  readonly collectionUrl?: string;
  readonly cpes?: readonly string[];
  readonly platforms?: readonly string[];
  readonly defaultStatus?: VersionStatus;
  readonly versions?: readonly AffectedVersion[];
}

/** A Stakeholder-Specific Vulnerability Categorization, in lower-case words. */
export interface Ssvc {
  /** `none`, `poc` or `active`. */
  readonly exploitation?: string;
  readonly automatable?: string;
  readonly technicalImpact?: string;
  readonly assessedAt?: string;
}

/** What a CVE record itself says of its place in CISA's catalogue. */
export interface KevMention {
  readonly dateAdded: string;
  readonly dueDate?: string;
  readonly requiredAction?: string;
  readonly name?: string;
}

/** One source's statement of a CVE. */
export interface CveSource {
  readonly cveId: string;
  readonly origin: 'nvd' | 'cve5';
  readonly status?: string;
  readonly isRejected?: boolean;
  readonly published?: string;
  readonly modified?: string;
  readonly assigner?: string;
  readonly title?: string;
  readonly description: string;
  readonly metrics?: readonly CvssMetric[];
  readonly ssvc?: Ssvc;
  readonly weaknesses?: readonly string[];
  readonly references?: readonly CveReference[];
  readonly configurations?: readonly ConfigurationNode[];
  readonly affected?: readonly AffectedProduct[];
  /** The CVE programme's own, such as `disputed`. */
  readonly tags?: readonly string[];
  readonly kev?: KevMention;
}

/** An entry of CISA's Known Exploited Vulnerabilities catalogue. */
export interface KevEntry extends KevMention {
  readonly cveId: string;
  readonly vendor: string;
  readonly product: string;
  readonly description: string;
  readonly isRansomware: boolean;
  readonly notes?: string;
  readonly weaknesses?: readonly string[];
}

export interface EpssScore {
  readonly cveId: string;
  readonly score: number;
  readonly percentile: number;
  /** The day scored. Empty when the file does not say, which orders it before any dated score. */
  readonly date: string;
}
