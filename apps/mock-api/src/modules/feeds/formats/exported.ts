import type { IocType, Level, ReportType, Tlp } from '@farwatch/domain';

export interface ExportedIoc {
  readonly type: IocType;
  /** In canonical form. */
  readonly value: string;
  readonly confidence?: Level | null;
  readonly comment?: string | null;
  readonly isBenign?: boolean;
}

/** What MISP and STIX are told of whatever holds indicators: a report, or a look-up's result. */
export interface ExportedReport {
  /** From `reportUuid` or `stableUuid`. Its indicators' ids follow from it. */
  readonly uuid: string;
  readonly title: string;
  readonly tlp: Tlp;
  readonly publishedAt: string;
  readonly publisher: string;
  readonly summary?: string;
  readonly reportId?: string | null;
  readonly type?: ReportType | null;
  readonly priority?: Level | null;
  readonly tags?: readonly string[];
  readonly categories?: readonly string[];
  readonly sectors?: readonly string[];
  readonly regions?: readonly string[];
  readonly actorNames?: readonly string[];
  readonly cveIds?: readonly string[];
  readonly techniques?: readonly { readonly id: string; readonly name?: string }[];
}
