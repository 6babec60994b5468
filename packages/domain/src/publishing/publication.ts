import type { Tlp } from '../reports';
import type { FormIndicator, ReportAudience, ReportForm } from './reportForm';

export const PUBLICATION_STATES = ['draft', 'published', 'withdrawn'] as const;
export type PublicationState = (typeof PUBLICATION_STATES)[number];

export const PUBLICATIONS_PER_PAGE = 25;

export interface ReportFile {
  readonly name: string;
  readonly size: number;
}

/** A report as its author sees it, in any state. */
export interface Publication {
  readonly id: string;
  readonly state: PublicationState;
  /** Changes with every save. A save that names an older one is refused. */
  readonly revision: string;
  readonly form: ReportForm;
  readonly file: ReportFile | null;
  /** The label that its file or source carries. */
  readonly markedTlp: Tlp | null;
  readonly iocCount: number;
  readonly isImported: boolean;
  /** The user can open it as a reader. */
  readonly isReadable: boolean;
}

export interface PublicationRow extends Pick<
  Publication,
  'id' | 'state' | 'isReadable' | 'isImported'
> {
  readonly title: string;
  readonly reportId: string | null;
  readonly tlp: Tlp | null;
  readonly audience: ReportAudience;
  /** Null when it was imported, or its author's account is gone. */
  readonly author: string | null;
  readonly changedAt: string;
}

export interface PublicationQuery {
  readonly state: PublicationState;
  /** Part of a title or an ID. */
  readonly term: string;
  readonly page: number;
}

export interface PublicationList {
  /** Of the reports that match the term, in each state. */
  readonly counts: Readonly<Record<PublicationState, number>>;
  readonly rows: readonly PublicationRow[];
}

/** Why an indicator would mislead its readers. */
export interface IndicatorCaution extends FormIndicator {
  readonly reason: 'private' | 'wellKnown' | 'warninglist';
  readonly warninglists: readonly string[];
}

/** What was read from an uploaded file. */
export interface ReportProposal {
  readonly uploadId: string;
  readonly file: ReportFile;
  readonly form: ReportForm;
  readonly iocCount: number;
  /** Private and benign values that the text names, and that were not proposed. */
  readonly setAside: readonly IndicatorCaution[];
  /** Parts of the file that could not be read. */
  readonly notes: readonly string[];
}

export interface NamedOption {
  readonly id: string;
  readonly name: string;
}

/** Whom the user may publish to. */
export interface ReportScope {
  readonly subscriptions: readonly NamedOption[];
  readonly organisations: readonly NamedOption[];
  /** A customer's contributor: every report goes to their own organisation. */
  readonly isFixed: boolean;
}

export interface PublishingOptions {
  readonly scope: ReportScope;
  readonly tlps: readonly Tlp[];
  readonly categories: readonly string[];
  readonly sectors: readonly string[];
  readonly regions: readonly string[];
  readonly actors: readonly string[];
  readonly techniques: readonly NamedOption[];
}

/** What publishing would do. */
export interface ReportReach {
  readonly readers: readonly NamedOption[];
  /** Addressed, but suspended or past a trial or contract. */
  readonly lockedOut: readonly NamedOption[];
  readonly mailCount: number;
  /** Reports that the user can read, with the same ID or title. */
  readonly duplicates: readonly {
    readonly id: string;
    readonly title: string;
    readonly isOrganisationReport: boolean;
  }[];
}

export const READER_VERDICTS = ['reads', 'notSubscribed', 'notNamed', 'lockedOut'] as const;

/** How a report would look to one organisation's readers. */
export interface ReaderView {
  readonly verdict: (typeof READER_VERDICTS)[number];
  /** Those of the report's that the organisation holds. */
  readonly subscriptions: readonly string[];
  readonly actors: readonly {
    readonly tag: string;
    readonly name: string;
    readonly mentions: readonly string[];
  }[];
  readonly linksActors: boolean;
  readonly linksCves: boolean;
  readonly canViewIocs: boolean;
}

export interface ReportSubmission {
  readonly form: ReportForm;
  /** A file uploaded since the last save. */
  readonly uploadId?: string | null;
  /** Readers are offered no original file. */
  readonly removesFile?: boolean;
  readonly publish?: boolean;
  readonly notify?: boolean;
  /** A new report that is sent again under the same key is stored once. */
  readonly key?: string;
}
