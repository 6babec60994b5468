import type { Generated } from 'kysely';

/** What an organisation's row says of its agreement with the vendor. Days are yyyy-MM-dd. */
export interface OrganisationTerms {
  codename: string | null;
  codename_key: string | null;
  tech_contact: string | null;
  /** Null when there is no limit. */
  accounts_allowed: number | null;
  contract_starts_on: string | null;
  contract_ends_on: string | null;
}

export interface AdministrationTables {
  maintenance_windows: {
    id: Generated<number>;
    public_id: string;
    starts_at: string;
    ends_at: string;
    message: string;
    is_sample: 0 | 1;
  };
}
