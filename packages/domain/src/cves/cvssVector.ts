import type { CvssVersion } from './cvss';

export type BaseMetricName =
  | 'attackVector'
  | 'attackComplexity'
  | 'attackRequirements'
  | 'authentication'
  | 'privilegesRequired'
  | 'userInteraction'
  | 'scope'
  | 'confidentialityImpact'
  | 'integrityImpact'
  | 'availabilityImpact'
  | 'subsequentConfidentialityImpact'
  | 'subsequentIntegrityImpact'
  | 'subsequentAvailabilityImpact';

/** Upper-case words, such as `NETWORK`. A metric that the version lacks is absent. */
export type BaseMetrics = Partial<Record<BaseMetricName, string>>;

/** A vector gives each word by its first letter. */
type Definitions = Record<string, readonly [BaseMetricName, readonly string[]]>;

const LEVELS = ['NONE', 'LOW', 'HIGH'];
const EXTENTS = ['NONE', 'PARTIAL', 'COMPLETE'];

const V2: Definitions = {
  AV: ['attackVector', ['NETWORK', 'ADJACENT_NETWORK', 'LOCAL']],
  AC: ['attackComplexity', ['LOW', 'MEDIUM', 'HIGH']],
  AU: ['authentication', ['NONE', 'SINGLE', 'MULTIPLE']],
  C: ['confidentialityImpact', EXTENTS],
  I: ['integrityImpact', EXTENTS],
  A: ['availabilityImpact', EXTENTS],
};

const SINCE_V3: Definitions = {
  AV: ['attackVector', ['NETWORK', 'ADJACENT_NETWORK', 'LOCAL', 'PHYSICAL']],
  AC: ['attackComplexity', ['LOW', 'HIGH']],
  PR: ['privilegesRequired', LEVELS],
};

const V3: Definitions = {
  ...SINCE_V3,
  UI: ['userInteraction', ['NONE', 'REQUIRED']],
  S: ['scope', ['UNCHANGED', 'CHANGED']],
  C: ['confidentialityImpact', LEVELS],
  I: ['integrityImpact', LEVELS],
  A: ['availabilityImpact', LEVELS],
};

const V4: Definitions = {
  ...SINCE_V3,
  AT: ['attackRequirements', ['NONE', 'PRESENT']],
  UI: ['userInteraction', ['NONE', 'PASSIVE', 'ACTIVE']],
  VC: ['confidentialityImpact', LEVELS],
  VI: ['integrityImpact', LEVELS],
  VA: ['availabilityImpact', LEVELS],
  SC: ['subsequentConfidentialityImpact', LEVELS],
  SI: ['subsequentIntegrityImpact', LEVELS],
  SA: ['subsequentAvailabilityImpact', LEVELS],
};

const DEFINITIONS = { '2.0': V2, '3.0': V3, '3.1': V3, '4.0': V4 };

export function baseMetricsOf(metric: { version: CvssVersion; vector: string }): BaseMetrics {
  const metrics: BaseMetrics = {};
  for (const [, key = '', letter = ''] of metric.vector.toUpperCase().matchAll(/(\w+):(\w)/g)) {
    const definition = DEFINITIONS[metric.version][key];
    const word = definition?.[1].find((candidate) => candidate.startsWith(letter));
    if (definition && word) metrics[definition[0]] = word;
  }
  return metrics;
}
