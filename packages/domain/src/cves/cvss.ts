/** In order of precedence. */
export const CVSS_VERSIONS = ['3.1', '3.0', '4.0', '2.0'] as const;
export type CvssVersion = (typeof CVSS_VERSIONS)[number];

export const NVD_SOURCE = 'nvd@nist.gov';

export interface CvssMetric {
  readonly version: CvssVersion;
  readonly source: string;
  /** NVD's `Primary` or `Secondary`; `CNA` or `ADP` in a CVE JSON 5 record. */
  readonly type?: string;
  readonly score: number;
  readonly vector: string;
  readonly exploitabilityScore?: number;
  readonly impactScore?: number;
}

/** Each band runs from its `from` up to the next band's. */
export const SEVERITY_BANDS = [
  { severity: 'NONE', from: 0 },
  { severity: 'LOW', from: 0.1 },
  { severity: 'MEDIUM', from: 4 },
  { severity: 'HIGH', from: 7 },
  { severity: 'CRITICAL', from: 9 },
] as const;
export type Severity = (typeof SEVERITY_BANDS)[number]['severity'];

/** Unscored has no severity, which is not the `NONE` of a real 0. */
export function severityOf(score: number): Severity;
export function severityOf(score: number | null | undefined): Severity | null;
export function severityOf(score: number | null | undefined): Severity | null {
  if (score == null) return null;
  return SEVERITY_BANDS.findLast((band) => score >= band.from)?.severity ?? 'NONE';
}

/** The first there is of 3.1, 3.0, 4.0 and 2.0: NVD's own, then a Primary, then the first listed. */
export function preferredMetric(metrics: readonly CvssMetric[]): CvssMetric | null {
  const version = CVSS_VERSIONS.find((known) => metrics.some((one) => one.version === known));
  const candidates = metrics.filter((metric) => metric.version === version);
  return (
    candidates.find((metric) => metric.source === NVD_SOURCE) ??
    candidates.find((metric) => metric.type === 'Primary') ??
    candidates[0] ??
    null
  );
}
