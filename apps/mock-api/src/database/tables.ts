import type {
  DossierEdit,
  IocType,
  Level,
  ListKind,
  LiveSourceKind,
  SourceSchedule,
  ReportType,
  Tlp,
} from '@farwatch/domain';
import type { DashboardTables } from './dashboardTables';
import type { AiSearchTables } from './aiSearchTables';
import type { CveStanding, ExposureTables } from './exposureTables';
import type { IocTables } from './iocTables';
import type { SignInTables } from './signInTables';
import type { AlertTables } from './alertTables';
import type { OperatingTables } from './operatingTables';
import type { PublishingTables, ReportEditing } from './publishingTables';
import type { ServiceRequestTables } from './serviceRequestTables';
import type { FeedTables } from './feedTables';
import type { AdministrationTables, OrganisationTerms } from './administrationTables';
import type { Generated, Kysely } from 'kysely';
import type { Collection } from '../search/engine';

// Only what both SQLite and PostgreSQL have: dates are ISO 8601 text, and flags are 0 or 1.
export type Flag = 0 | 1;
export const flag = (value: boolean | undefined): Flag => (value ? 1 : 0);

/** `id` never leaves the server. `public_id` is the opaque one on the wire. */
interface Identified {
  id: Generated<number>;
  public_id: string;
}

export type SourceKind =
  'nvd' | 'cve5' | 'kev' | 'epss' | 'actor' | 'technique' | 'glossary' | 'warninglist';

export interface Tables
  extends
    AiSearchTables,
    DashboardTables,
    AlertTables,
    ServiceRequestTables,
    PublishingTables,
    AdministrationTables,
    OperatingTables,
    SignInTables,
    ExposureTables,
    FeedTables,
    IocTables {
  settings: { name: string; value: string };
  /** Raised with each change of what it names, so that every process knows when to reload. */
  counters: { name: string; value: number };
  index_queue: { sequence: Generated<number>; collection: Collection; record_id: number };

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
  /** A system search has a row only to hold one user's notify switch. */
  saved_searches: Identified & {
    user_id: number;
    list: ListKind;
    name: string;
    name_key: string;
    /** `SearchCriteria` as JSON. */
    criteria: string;
    is_system: Flag;
    notify_on_ingest: Flag;
    created_at: string;
  };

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
  /** Derived from the actors in `source_records`. `data` is a `Dossier` as JSON. */
  dossiers: Identified & { tag: string; data: string };
  actor_images: {
    source_key: string;
    media_type: string;
    bytes: Uint8Array;
    digest: string | null;
  };
  /** A `DossierEdit`. `source_keys` and `value` are JSON. */
  dossier_edits: {
    id: Generated<number>;
    source_keys: string;
    field: DossierEdit['field'];
    value: string;
    edited_at: string;
    edited_by: number | null;
  };

  reports: Identified & {
    key: string;
    version: string;
    digest: string;
    /** A digest of the file's path and the title, by which an edited file finds its report. */
    origin: string | null;
    is_customer_specific: Flag;
    report_id: string | null;
    title: string;
    summary: string;
    type: ReportType | null;
    publisher: string | null;
    priority: Level | null;
    tlp: Tlp;
    /** Null when the source has no marking, and `tlp` follows from the audience. */
    marked_tlp: Tlp | null;
    published_at: string;
    added_at: string;
    file_name: string | null;
    /** `ReportFacts` as JSON. */
    facts: string;
    ioc_count: number;
    /** The actor names that its links were made with. */
    linked_with: string | null;
    created_by: number | null;
    is_sample: Flag;
  } & ReportEditing;
  report_texts: { report_id: number; markdown: string };
  report_files: { report_id: number; media_type: string; bytes: Uint8Array };
  report_subscriptions: { report_id: number; subscription_id: number };
  report_organisations: { report_id: number; organisation_id: number };
  report_cves: { report_id: number; cve_id: string };
  /** `tag` is the name itself when no dossier has it. `mentions` is JSON. */
  report_actors: {
    report_id: number;
    tag: string;
    name: string;
    origin: string | null;
    mentions: string;
  };
  report_iocs: {
    report_id: number;
    /** From 1, without gaps. */
    position: number;
    value: string;
    type: IocType;
    /** Null when it is the same as `value`. */
    original: string | null;
    confidence: Level | null;
    comment: string | null;
    is_benign: Flag;
  };
  report_favourites: { report_id: number; user_id: number };
  report_ratings: {
    report_id: number;
    user_id: number;
    rating: number;
    feedback: string | null;
    rated_at: string;
  };
  view_log: {
    id: Generated<number>;
    user_id: number;
    category: string;
    value: string;
    link: string;
    viewed_at: string;
  };

  sightings: {
    id: Generated<number>;
    key: string;
    digest: string;
    sighting_id: string;
    /** Set when only one customer may see it. */
    owner_id: number | null;
    org_id: string | null;
    sector: string | null;
    country: string | null;
    region: string | null;
    first_seen: string;
    last_seen: string;
    created_at: string;
    actor_name: string | null;
    actor_type: string | null;
    /** JSON */
    evidence: string;
    infection_confidence: Level | null;
    org_confidence: Level | null;
    is_sample: Flag;
  };
  /** The dossier that each name in `sightings` means, when there is one. */
  sighting_actors: {
    name: string;
    tag: string | null;
    primary_name: string | null;
    actor_type: string | null;
  };
}

export type Database = Kysely<Tables>;
