import type { Generated } from 'kysely';
import type { OrganisationTerms } from './administration';
import type { Flag, Identified } from './columns';

export interface AccountTables {
  organisations: Identified &
    OrganisationTerms & {
      name: string;
      name_key: string;
      is_vendor: Flag;
      status: 'active' | 'trial' | 'suspended';
      trial_ends_at: string | null;
      has_dossiers: Flag;
      has_sightings: Flag;
      has_cves: Flag;
      has_feed: Flag;
      requires_two_factor: Generated<Flag>;
      is_sample: Flag;
      created_at: string;
    };
  organisation_domains: { organisation_id: number; domain: string };
  subscriptions: Identified & { name: string; name_key: string; is_sample: Flag };
  organisation_subscriptions: { organisation_id: number; subscription_id: number };
  users: Identified & {
    email: string;
    first_name: string | null;
    surname: string | null;
    organisation_id: number;
    /** JSON */
    groups: string;
    password_hash: string | null;
    is_active: Flag;
    is_sample: Flag;
    theme: 'light' | 'dark' | null;
    is_nav_bar_expanded: Flag;
    language: string | null;
    /** What the last sign-in asked for in `Accept-Language`. */
    browser_language: string | null;
    /** Set from the invitation until the user registers. */
    invited_at: string | null;
    last_login_at: string | null;
    created_at: string;
  };
  sessions: {
    token_hash: string;
    user_id: number;
    created_at: string;
    last_active_at: string;
    user_agent: string | null;
    address: string | null;
  };
}
