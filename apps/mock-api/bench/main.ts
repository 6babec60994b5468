import { cpus, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { evaluateAnswers } from './answers/evaluate';
import { benchFullSize } from './fullSize';
import { benchRealData } from './realData';

const WORK_FOLDER = '.bench';

const program = new Command('npm run bench --')
  .addArgument(new Argument('[part]', 'one part only').choices(['real', 'corpus', 'answers']))
  .option('--feeds <folder>', 'the real feed files', '../shared/feeds')
  .option('--scale <share>', 'the share of the full-size corpus', Number, 1)
  .option('--seed <number>', "the corpus's seed", Number, 1)
  .option('--reuse', 'keep the data that an earlier run loaded', false)
  .parse();
const options = program.opts<{ feeds: string; scale: number; seed: number; reuse: boolean }>();
const [part] = program.args;

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GB, Node ${process.versions.node}\n`,
);
if (!part || part === 'real') await benchRealData(WORK_FOLDER, options.feeds, options.reuse);
if (!part || part === 'corpus') await benchFullSize(WORK_FOLDER, options);
if (!part || part === 'answers') await evaluateAnswers(WORK_FOLDER, options.feeds, options.reuse);
