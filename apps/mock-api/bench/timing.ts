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

export function percentile(milliseconds: readonly number[], share: number): number {
  return milliseconds.toSorted((a, b) => a - b)[Math.ceil(share * milliseconds.length) - 1] ?? NaN;
}

/** Runs the tasks in turns, each going first as often, so that the machine's noise hits all alike. */
export async function timeInTurns<Result>(
  index: number,
  tasks: readonly (() => Promise<Result>)[],
): Promise<{ result: Result; milliseconds: number }[]> {
  const outcomes = [];
  const turns = [...tasks.entries()];
  for (const [at, task] of index % 2 ? turns.reverse() : turns) {
    const started = performance.now();
    const result = await task();
    outcomes[at] = { result, milliseconds: performance.now() - started };
  }
  return outcomes;
}

export function printTimings(timings: readonly Timing[]): void {
  console.log(
    '\n| Task | Runs | p50 ms | p95 ms | Slowest ms |\n| --- | ---: | ---: | ---: | ---: |',
  );
  for (const { name, milliseconds } of timings) {
    const percentiles = [0.5, 0.95, 1].map((share) => percentile(milliseconds, share).toFixed(1));
    console.log(`| ${name} | ${milliseconds.length} | ${percentiles.join(' | ')} |`);
  }
  console.log();
}
