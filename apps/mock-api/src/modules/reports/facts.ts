import type { ReportDraft } from '../../import/records';

/** What a report's source says of it, stored as JSON because it is only ever read whole. */
export interface ReportFacts {
  readonly format: ReportDraft['format'];
  readonly tags: readonly string[];
  readonly categories: readonly string[];
  readonly sectors: readonly string[];
  readonly regions: readonly string[];
  readonly cveIds: readonly string[];
  readonly techniqueIds: readonly string[];
  readonly actorNames: readonly string[];
  /** Actors that an author took off the report, although its text may name them. */
  readonly dismissedActors?: readonly string[];
  readonly referencedReportIds: readonly string[];
}

export function factsOf(report: { readonly facts: string }): ReportFacts {
  return JSON.parse(report.facts) as ReportFacts;
}
