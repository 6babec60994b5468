import { join, resolve } from 'node:path';
import { Command } from 'commander';

export interface Options {
  readonly filters: readonly string[];
  readonly accept?: boolean;
  readonly built?: string;
  readonly baselines: string;
}

const WORKSPACE = join(import.meta.dirname, '..');
// npm runs a workspace's script in that workspace, wherever it was typed.
const folder = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

export function readOptions(): Options {
  const command = new Command('npm run test:visual --')
    .description('Plays every story, checks it with axe, and compares it with its baselines.')
    .argument('[filters...]', 'only the stories whose id contains one of these')
    .option('--accept', 'make what is drawn now the baselines')
    .option('--built <folder>', 'use this build of Storybook, and make none', folder)
    .option('--baselines <folder>', 'where they are', folder, join(WORKSPACE, 'baselines'))
    .parse();
  return { ...command.opts<Omit<Options, 'filters'>>(), filters: command.args };
}
