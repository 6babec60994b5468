import type { IocType, Level, ReportType, Tlp } from '@farwatch/domain';
import type { Generated } from 'kysely';
import type { Flag, Identified } from './columns';
import type { ReportEditing } from './publishing';

export interface ReportTables {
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
}
