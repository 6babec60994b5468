import type { Highlight } from '../search/results';
import type { KevListing } from './cve';
import type { CveVendor } from './products';

/** A CVE as a list shows it. */
export interface CveSummary {
  readonly cveId: string;
  readonly description: string;
  /** Null when unscored. */
  readonly cvssScore: number | null;
  readonly created: string | null;
  readonly isRejected: boolean;
  readonly cisaKev: boolean;
  readonly kev: KevListing | null;
  readonly epssScore: number | null;
  readonly nicknames: readonly string[];
  readonly tags: readonly string[];
  readonly vendors: readonly CveVendor[];
  readonly highlights: readonly Highlight[];
}
