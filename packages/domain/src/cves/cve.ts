import type { CveCategory } from './categoryRules';
import type { ConfigurationNode } from './configuration';
import type { AffectedProduct, Ssvc } from './cveSource';
import type { CvssMetric, CvssVersion, Severity } from './cvss';
import type { CveVendor } from './products';
import type { CveReference } from './references';

export interface KevListing {
  readonly dateAdded: string;
  readonly dueDate: string | null;
  readonly requiredAction: string | null;
  readonly isRansomware: boolean;
}

/** All that the sources say of one CVE. The score and base metrics are the preferred metric's. */
export interface Cve {
  readonly cveId: string;
  readonly origins: readonly ('nvd' | 'cve5' | 'kev')[];
  readonly title: string | null;
  readonly description: string;
  readonly status: string | null;
  readonly isRejected: boolean;
  readonly created: string | null;
  readonly modified: string | null;
  /** Null when unscored. */
  readonly cvssScore: number | null;
  readonly cvssVersion: CvssVersion | null;
  readonly vector: string | null;
  readonly severity: Severity | null;
  readonly attackVector: string | null;
  readonly attackComplexity: string | null;
  readonly privilegesRequired: string | null;
  readonly userInteraction: string | null;
  readonly scope: string | null;
  readonly confidentialityImpact: string | null;
  readonly integrityImpact: string | null;
  readonly availabilityImpact: string | null;
  readonly exploitabilityScore: number | null;
  readonly impactScore: number | null;
  readonly metrics: readonly CvssMetric[];
  readonly ssvc: Ssvc | null;
  readonly cisaKev: boolean;
  readonly kev: KevListing | null;
  readonly epssScore: number | null;
  readonly epssPercentile: number | null;
  readonly hasPatch: boolean;
  readonly hasExploit: boolean;
  readonly hasPoc: boolean;
  readonly weaknesses: readonly string[];
  readonly nicknames: readonly string[];
  readonly categories: readonly CveCategory[];
  readonly tags: readonly string[];
  readonly vendors: readonly CveVendor[];
  readonly references: readonly (CveReference & { readonly tags: readonly string[] })[];
  /** The distinct tags of all references. */
  readonly referenceTags: readonly string[];
  readonly configurations: readonly ConfigurationNode[];
  readonly affected: readonly AffectedProduct[];
}
