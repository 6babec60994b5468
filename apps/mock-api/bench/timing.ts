export interface Timing {
  readonly name: string;
  readonly milliseconds: readonly number[];
}

const WARM_UPS = 5;

/** Runs the task with a new index each time, so that it can vary what it asks for. */
export async function time(
  name: string,
  runs: number,
  task: (index: number) => Promise<unknown>,
): Promise<Timing> {
  for (let index = runs; index < runs + WARM_UPS; index++) await task(index);
  const milliseconds: number[] = [];
  for (let index = 0; index < runs; index++) {
    const started = performance.now();
    await task(index);
    milliseconds.push(performance.now() - started);
  }
  return { name, milliseconds };
}

export function printTimings(timings: readonly Timing[]): void {
  console.log(
    '\n| Task | Runs | p50 ms | p95 ms | Slowest ms |\n| --- | ---: | ---: | ---: | ---: |',
  );
  for (const { name, milliseconds } of timings) {
    const sorted = milliseconds.toSorted((a, b) => a - b);
    const percentiles = [0.5, 0.95, 1].map((share) =>
      sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0),
    );
    console.log(`| ${name} | ${sorted.length} | ${percentiles.join(' | ')} |`);
  }
  console.log();
}
