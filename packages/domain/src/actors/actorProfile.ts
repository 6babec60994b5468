import type { CveSummary } from '../cves/cveSummary';
import type { ReportSummary } from '../reports/reportSummary';
import type { Tlp } from '../reports/tlp';
import type { Matches } from '../search/results';
import type { ActorSummary } from './actorSummary';
import type { DossierField } from './dossierValues';
import type { ActorActivity } from './priority';
import type { ActivityMonth } from './timeline';

/** A dossier as its page shows it. What no source gives is null or empty. */
export interface ActorProfile extends Omit<ActorSummary, 'highlights'> {
  /** Markdown. */
  readonly summary: string | null;
  readonly severity: string | null;
  readonly attribution: string | null;
  readonly capabilityLevel: string | null;
  readonly capabilities: readonly string[];
  readonly targetedRegions: readonly string[];
  readonly targetedCountries: readonly string[];
  readonly targetedSectors: readonly string[];
  readonly targetedOther: readonly string[];
  readonly relationships: readonly {
    readonly tag: string;
    readonly name: string;
    readonly relationship: string;
  }[];
  readonly tools: readonly { readonly name: string; readonly description: string | null }[];
  readonly references: readonly string[];
  readonly sources: readonly string[];
  /** The strictest marking among its sources and the reader's reports on it. */
  readonly tlp: Tlp;
  /** What a derived priority comes from. */
  readonly priorityBasis: ActorActivity | null;
  readonly editedFields: readonly DossierField[];
}

/** What the reader's reports and sightings say of an actor. */
export interface ActorRecord {
  /** The server's day, `YYYY-MM-DD`. */
  readonly today: string;
  /** The newest few. */
  readonly reports: Matches<ReportSummary>;
  readonly myReports: Matches<ReportSummary>;
  /** Reports that have no date of their own, and count on the day they were added. */
  readonly undatedCount: number;
  /** Null without the right to sightings. */
  readonly sightingCount: number | null;
  /** The active ones, oldest first. */
  readonly months: readonly ActivityMonth[];
}

/** A CVE that an actor's reports name. */
export interface ActorCve {
  readonly cveId: string;
  readonly reportCount: number;
  /** Null when no record of it has been imported. */
  readonly record: CveSummary | null;
}

/** Rows in a page of a dossier's CVEs or IOCs. */
export const DOSSIER_PAGE_SIZE = 10;
