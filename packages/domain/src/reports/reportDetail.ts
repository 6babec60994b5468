import type { IocType } from '../iocs/indicator';
import type { Filter } from '../search/filters';
import type { ReaderRating } from './rating';
import type { ReportSummary } from './reportSummary';

/** A report as its own page shows it. */
export interface ReportDetail extends Omit<ReportSummary, 'nicknames' | 'highlights'> {
  readonly markdown: string;
  /** The hosts of its indicators that the text names. */
  readonly hostileHosts: readonly string[];
  /** Those that have a dossier, with the names that the text uses for each. */
  readonly actors: readonly { readonly tag: string; readonly mentions: readonly string[] }[];
  readonly subscriptions: readonly string[];
  readonly techniques: readonly Filter[];
  readonly cveIds: readonly string[];
  readonly original: { readonly name: string | null; readonly url: string } | null;
  /** Where all of its indicators download as CSV. Null when the user may not view them. */
  readonly iocsUrl: string | null;
  readonly canDelete: boolean;
  /** The user's own. */
  readonly rating: number | null;
  readonly feedback: string | null;
  /** Null for everyone but a global admin. */
  readonly readerRatings: readonly ReaderRating[] | null;
  /** Those of the user's organisation who have it as a favourite. */
  readonly favouriteUsers: readonly { readonly id: string; readonly name: string }[];
}

export interface ReportIndicator {
  readonly type: IocType;
  readonly value: string;
  readonly comment: string | null;
  /** The publisher lists it as legitimate. */
  readonly isBenign: boolean;
  /** The names of the warninglists that cover it. */
  readonly warnings: readonly string[];
}

/** A report that another leads to. */
export interface LinkedReport extends Pick<
  ReportSummary,
  'id' | 'reportId' | 'title' | 'summary' | 'createdDate' | 'tlp' | 'isOrganisationReport'
> {
  /** What the two have in common, when that is the link. */
  readonly shared?: {
    readonly actors: readonly string[];
    readonly cveIds: readonly string[];
    readonly techniqueCount: number;
    readonly iocCount: number;
  };
}
