import { mkdirSync } from 'node:fs';
import { cpus, loadavg, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { benchAlerts } from './alerts';
import { evaluateAnswers } from './answers/evaluate';
import { timeSightingsTable } from './browser';
import { serve, type Server } from './command';
import { corpusSize } from './corpus';
import { corpusIn, type Corpus } from './corpusFolder';
import { benchFeeds } from './feeds';
import { benchGrowth } from './growth';
import { benchIndicators } from './indicators';
import { benchOtherTasks } from './otherTasks';
import { benchRealData } from './realData';
import { benchSample } from './sample';
import { printScorecard, type Scores } from './scorecard';
import { benchAtFullSize } from './targets';
import { printTimings } from './timing';

const WORK_FOLDER = '.bench';
const TARGET_PARTS = ['mix', 'analysts', 'growth', 'sample', 'script'];
const OTHER_PARTS = ['tasks', 'indicators', 'browser', 'feeds', 'alerts', 'real', 'answers'];

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', '"targets" is the first five')
      .choices([...TARGET_PARTS, ...OTHER_PARTS, 'targets'])
      .default(['targets']),
  )
  .option('--feeds <folder>', 'the real feed files', '../shared/feeds')
  .option('--scale <share>', 'the share of the full-size corpus', Number, 1)
  .option('--seed <number>', "the corpus's seed", Number, 1)
  .option('--runs <count>', 'how often each query of the mix is timed', Number, 200)
  .option('--seconds <count>', 'how long the analysts work, each time', Number, 60)
  .option('--reuse', 'keep the data that an earlier run loaded', false)
  .parse();
const options = program.opts<
  Record<'scale' | 'seed' | 'runs' | 'seconds', number> & { feeds: string; reuse: boolean }
>();
const { feeds, scale, seed, reuse } = options;
const parts = (program.processedArgs[0] as string[]).flatMap((part) =>
  part === 'targets' ? TARGET_PARTS : part,
);

const scores: Scores = {};
const record = (measured: Scores): void => void Object.assign(scores, measured);
let loading: Promise<Corpus> | undefined;
const corpus = (): Promise<Corpus> => (loading ??= corpusIn(WORK_FOLDER, options, reuse));

async function withServer(work: (server: Server, corpus: Corpus) => Promise<void>): Promise<void> {
  const server = await serve((await corpus()).folder);
  await work(server, await corpus()).finally(server.stop);
}

/** A part that fails makes the run fail, and the others still give their figures. */
async function run(names: readonly string[], work: () => Promise<void>): Promise<void> {
  if (!names.some((name) => parts.includes(name))) return;
  await work().catch((error: unknown) => {
    console.error(`The part "${names.join('" or "')}" failed:`, error);
    process.exitCode = 1;
  });
}

mkdirSync(WORK_FOLDER, { recursive: true });
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GB, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)}`,
);
console.log(`The corpus of seed ${seed}: ${JSON.stringify(corpusSize(scale))}\n`);

await run(['mix', 'analysts'], async () =>
  benchAtFullSize(await corpus(), { ...options, parts }, record),
);
await run(['growth'], async () => {
  const tenth = await corpusIn(WORK_FOLDER, { seed, scale: scale / 10 }, reuse);
  record(await benchGrowth(tenth, await corpus()));
});
await run(['sample', 'script'], async () =>
  record(await benchSample(WORK_FOLDER, parts.includes('script'))),
);
if (TARGET_PARTS.some((part) => parts.includes(part))) printScorecard(scores);

await run(['tasks'], () => withServer(benchOtherTasks));
await run(['indicators'], () => withServer((server) => benchIndicators(server, scale)));
await run(['browser'], () =>
  withServer(async ({ url }) => printTimings([await timeSightingsTable(url)])),
);
await run(['feeds'], async () => benchFeeds((await corpus()).folder));
await run(['alerts'], async () => benchAlerts((await corpus()).folder, scale));
await run(['real'], () => benchRealData(WORK_FOLDER, feeds, reuse));
await run(['answers'], () => evaluateAnswers(WORK_FOLDER, feeds, reuse));
// A server that a failed part left running would keep this process alive.
process.exit();
