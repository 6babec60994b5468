import type { Bar, Figure } from '@farwatch/domain';

/** From the foot of a column upwards, so that the gravest share one baseline. */
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'none', 'unscored'] as const;
export type ChartSeverity = (typeof SEVERITIES)[number];

export function partOf(bar: Bar, severity: ChartSeverity): Figure | undefined {
  return bar.parts.find(({ key }) => key.toLowerCase() === severity);
}

export function severitiesIn(bars: readonly Bar[]): ChartSeverity[] {
  return SEVERITIES.filter((severity) => bars.some((bar) => partOf(bar, severity)));
}

/** Anything that is no severity has the one plain colour. */
export function colourOf(key = ''): string {
  const severity = SEVERITIES.find((one) => one === key.toLowerCase()) ?? 'bar';
  return `var(--fw-chart-${severity === 'unscored' ? 'none' : severity})`;
}
