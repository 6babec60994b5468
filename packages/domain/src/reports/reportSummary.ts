import type { Filter } from '../search/filters';
import type { Highlight } from '../search/results';
import type { ReportType } from './reportType';
import type { Tlp } from './tlp';

/** A report as a list shows it. */
export interface ReportSummary {
  readonly id: string;
  /** The publisher's own reference. */
  readonly reportId: string | null;
  readonly title: string;
  readonly summary: string;
  /** The names of the actors that it is about. */
  readonly nicknames: readonly string[];
  /** The document's own date, or the day it was added when it has none. */
  readonly createdDate: string;
  readonly uploadedDate: string;
  readonly tlp: Tlp | null;
  readonly reportType: ReportType | null;
  readonly publisher: string | null;
  /** Each is the filter that finds its like. */
  readonly tags: readonly Filter[];
  readonly iocCount: number;
  readonly isOrganisationReport: boolean;
  readonly highlights: readonly Highlight[];
}
