import type { ExposureChange, ExposureStatus, Verdict } from '@farwatch/domain';
import type { Generated } from 'kysely';

/** Derived columns of `cves`, which are out of date while `is_assessed` is 0. */
export interface CveStanding {
  is_assessed: Generated<0 | 1>;
  is_kev: Generated<0 | 1>;
  epss: number | null;
  score: number | null;
  claims_digest: string | null;
}

export interface ExposureTables {
  /** What one CVE says of one product: `Claims` as JSON. */
  cve_claims: { product_key: string; cve_row: number; claims: string };
  /** Every product that a CVE has named. It is known only while it has claims. */
  known_products: {
    key: string;
    label: string;
    name_letters: string;
    full_letters: string;
    is_in_nvd: 0 | 1;
  };
  /** An organisation's exposures are out of date while the two revisions differ. */
  product_lists: { organisation_id: number; revision: number; assessed_revision: number };
  owned_products: {
    id: Generated<number>;
    public_id: string;
    organisation_id: number;
    name: string;
    vendor: string | null;
    version: string | null;
    cpe: string | null;
    product_key: string | null;
    exposure_count: number;
    is_sample: 0 | 1;
  };
  /** A row outlives its match as `NOT_AFFECTED`, so that its note and first sighting are kept. */
  exposures: {
    organisation_id: number;
    cve_row: number;
    verdict: Verdict;
    /** Row ids, each between commas. */
    product_ids: string;
    /** Only a CNA's word is behind it. */
    is_unconfirmed: 0 | 1;
    was_kev: 0 | 1;
    first_seen_at: string;
    changed_at: string;
    change: ExposureChange;
    status: ExposureStatus;
    owner_id: number | null;
    note: string;
  };
  exposure_visits: { user_id: number; latest_at: string; previous_at: string | null };
}
