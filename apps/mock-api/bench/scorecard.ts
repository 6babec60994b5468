const TARGETS = {
  meanRatio: ['Farwatch ÷ bare OpenSearch, geometric mean of p50', 1, '×'],
  worstRatio: ['Farwatch ÷ bare OpenSearch, the worst query', 4, '×'],
  federated: ['Federated search, p95', 300, 'ms'],
  analystErrors: ['20 analysts during an import: errors', 0, ''],
  analystRatio: ['20 analysts: p95 during an import ÷ p95 without', 3, '×'],
  importGrowth: ['Ten times the data: import time', 12, '×'],
  importCpuGrowth: ['Ten times the data: import time, in CPU seconds', 12, '×'],
  diskGrowth: ['Ten times the data: disk', 12, '×'],
  searchGrowth: ['Ten times the data: rare-term search, p50', 2, '×'],
  sampleMemory: ['Memory with the sample, after use', 200, 'MB'],
  fullMemory: ['Memory at full size, after use', 1024, 'MB'],
  script: ['JavaScript for `/search` with results, gzipped', 300, 'kB'],
  start: ['Start to first answer at full size', 5, 's'],
} as const;

/** What a part has measured. Null is a figure that this machine cannot give. */
export type Scores = { [Name in keyof typeof TARGETS]?: number | null };

const DECIMALS: Partial<Record<string, number>> = { '×': 2, s: 1 };

export function printScorecard(scores: Scores): void {
  console.log('## Targets\n\n| Measure | Result | At most | |\n| --- | ---: | ---: | --- |');
  for (const [name, [label, most, unit]] of Object.entries(TARGETS)) {
    const score = scores[name as keyof Scores] ?? null;
    const result = score === null ? '' : `${score.toFixed(DECIMALS[unit] ?? 0)} ${unit}`;
    const verdict = score === null ? 'not measured' : score <= most ? 'met' : '**missed**';
    console.log(`| ${label} | ${result} | ${most} ${unit} | ${verdict} |`);
  }
  console.log();
}
