import type { CvssMetric } from './cvss';
import { baseMetricsOf, type BaseMetrics } from './cvssVector';

/** By the first letter of a value, as FIRST's equations give them. */
type Weights = Readonly<Record<string, number>>;

const weigh = (word: string | undefined, weights: Weights): number =>
  weights[word?.charAt(0) ?? ''] ?? NaN;

function combinedImpact(base: BaseMetrics, weights: Weights): number {
  const impacts = [base.confidentialityImpact, base.integrityImpact, base.availabilityImpact];
  return 1 - impacts.reduce((spared, word) => spared * (1 - weigh(word, weights)), 1);
}

function version2(base: BaseMetrics): [exploitability: number, impact: number] {
  return [
    20 *
      weigh(base.attackVector, { N: 1, A: 0.646, L: 0.395 }) *
      weigh(base.attackComplexity, { L: 0.71, M: 0.61, H: 0.35 }) *
      weigh(base.authentication, { N: 0.704, S: 0.56, M: 0.45 }),
    10.41 * combinedImpact(base, { C: 0.66, P: 0.275, N: 0 }),
  ];
}

function version3(base: BaseMetrics): [exploitability: number, impact: number] {
  if (!base.scope) return [NaN, NaN];
  const isChanged = base.scope === 'CHANGED';
  const privileges = isChanged ? { N: 0.85, L: 0.68, H: 0.5 } : { N: 0.85, L: 0.62, H: 0.27 };
  const impact = combinedImpact(base, { H: 0.56, L: 0.22, N: 0 });
  return [
    8.22 *
      weigh(base.attackVector, { N: 0.85, A: 0.62, L: 0.55, P: 0.2 }) *
      weigh(base.attackComplexity, { L: 0.77, H: 0.44 }) *
      weigh(base.privilegesRequired, privileges) *
      weigh(base.userInteraction, { N: 0.85, R: 0.62 }),
    isChanged ? 7.52 * (impact - 0.029) - 3.25 * (impact - 0.02) ** 15 : 6.42 * impact,
  ];
}

const toTenths = (score: number): number => Math.round(Math.max(score, 0) * 10) / 10;

/** Fills in the subscores that a source left out. CVSS 4.0 has none, nor has a partial vector. */
export function withSubscores(metric: CvssMetric): CvssMetric {
  const isComplete = metric.exploitabilityScore !== undefined && metric.impactScore !== undefined;
  if (isComplete || metric.version === '4.0') return metric;
  const equations = metric.version === '2.0' ? version2 : version3;
  const [exploitability, impact] = equations(baseMetricsOf(metric));
  if (Number.isNaN(exploitability + impact)) return metric;
  return {
    ...metric,
    exploitabilityScore: metric.exploitabilityScore ?? toTenths(exploitability),
    impactScore: metric.impactScore ?? toTenths(impact),
  };
}
