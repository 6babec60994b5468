import { serve } from './command';
import type { Corpus } from './corpusFolder';
import { rareTerm } from './mixQueries';
import type { Scores } from './scorecard';
import { percentile, timeInTurns } from './timing';

const WARM_UPS = 1000;
const RUNS = 300;
/** A load that took this many times its CPU time was mostly waiting. */
const BUSY = 2;

/** Two new servers are asked for the same terms in turns. */
export async function benchGrowth(tenth: Corpus, whole: Corpus): Promise<Scores> {
  const servers = [await serve(tenth.folder), await serve(whole.folder)];
  const runs = [];
  for (let index = WARM_UPS + RUNS - 1; index >= 0; index--) {
    const tasks = servers.map(
      ({ ask }) =>
        () =>
          rareTerm(index).farwatch(ask),
    );
    runs[index] = await timeInTurns(index, tasks);
  }
  for (const server of servers) await server.stop();

  console.log('### A tenth of the corpus, and all of it\n');
  console.log('| Scale | Import s | Its CPU s | Disk MB | Rare term p50 ms | Its rows |');
  console.log('| ---: | ---: | ---: | ---: | ---: | ---: |');
  const timed = runs.slice(0, RUNS);
  const [small = NaN, large = NaN] = [tenth, whole].map(({ scale, load }, at) => {
    const own = timed.flatMap((outcomes) => outcomes[at] ?? []);
    const median = percentile(
      own.map(({ milliseconds }) => milliseconds),
      0.5,
    );
    const rows = percentile(
      own.map(({ result }) => result.rows),
      0.5,
    );
    const loading = [load.seconds, load.cpuSeconds, load.megabytes].map(Math.round);
    console.log(`| ${[scale, ...loading, median.toFixed(2), rows].join(' | ')} |`);
    return median;
  });
  const wasBusy = [tenth, whole].some(({ load }) => load.seconds > BUSY * load.cpuSeconds);
  console.log(
    wasBusy ? '\nThe machine was busy during a load, so only CPU time is compared.\n' : '',
  );
  return {
    importGrowth: wasBusy ? null : whole.load.seconds / tenth.load.seconds,
    importCpuGrowth: whole.load.cpuSeconds / tenth.load.cpuSeconds,
    diskGrowth: whole.load.megabytes / tenth.load.megabytes,
    searchGrowth: large / small,
  };
}
