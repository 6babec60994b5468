import { isDeepStrictEqual } from 'node:util';
import type { Server } from './command';
import type { CorpusSize } from './corpus';
import { MIX } from './mixQueries';
import { FEDERATED } from './queries';
import type { Scores } from './scorecard';
import { federatedTerm } from './terms';
import { percentile, printTimings, time, timeInTurns } from './timing';

/** Java's compiler needs hundreds of each query. */
const WARM_UPS_FOR_EACH_RUN = 3;

function printMix(times: ReadonlyMap<string, readonly number[][]>): number[] {
  console.log('| Query | Farwatch p50 ms | p95 | OpenSearch p50 ms | p95 | Ratio of p50 |');
  console.log('| --- | ---: | ---: | ---: | ---: | ---: |');
  return [...times].map(([name, engines]) => {
    const figures = engines.flatMap((ms) => [percentile(ms, 0.5), percentile(ms, 0.95)]);
    const ratio = (figures[0] ?? NaN) / (figures[2] ?? NaN);
    const cells = [...figures.map((ms) => ms.toFixed(1)), ratio.toFixed(2)];
    console.log(`| ${name} | ${cells.join(' | ').replaceAll('NaN', '')} |`);
    return ratio;
  });
}

/** Asks both engines each question in turn, and fails at the first count that differs. */
export async function benchMix(
  { ask }: Server,
  openSearchUrl: string | undefined,
  size: CorpusSize,
  runs: number,
): Promise<Scores> {
  const times = new Map(Object.keys(MIX).map((name): [string, number[][]] => [name, [[], []]]));
  const rounds = runs * (1 + WARM_UPS_FOR_EACH_RUN);
  let found = 0;
  for (let index = rounds - 1; index >= 0; index--) {
    for (const [name, questionAt] of Object.entries(MIX)) {
      const { farwatch, openSearch } = questionAt(index, size);
      const others = openSearchUrl ? [() => openSearch(openSearchUrl)] : [];
      const outcomes = await timeInTurns(index, [() => farwatch(ask), ...others]);
      const [ours, theirs = ours] = outcomes.map(({ result }) => result);
      if (!isDeepStrictEqual(ours, theirs)) {
        const both = JSON.stringify({ farwatch: ours, openSearch: theirs });
        throw new Error(`The counts differ on "${name}", round ${index}: ${both}`);
      }
      found += ours?.total ?? 0;
      if (index >= runs) continue;
      outcomes.forEach(({ milliseconds }, engine) => times.get(name)?.[engine]?.push(milliseconds));
    }
  }

  console.log(`### The mix, ${runs} times\n`);
  const ratios = printMix(times);
  if (!openSearchUrl) return {};
  console.log(
    `\nEvery count agrees, over ${rounds * ratios.length} questions that found ${found} records.`,
  );
  const meanRatio = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  return { meanRatio, worstRatio: Math.max(...ratios) };
}

export async function benchFederated(
  { ask }: Server,
  size: CorpusSize,
  runs: number,
): Promise<Scores> {
  const timing = await time('Federated search', runs, (index) =>
    ask(FEDERATED, { term: federatedTerm(index, size) }),
  );
  printTimings([timing]);
  return { federated: percentile(timing.milliseconds, 0.95) };
}
