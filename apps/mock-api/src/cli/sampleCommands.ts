import type { Command } from 'commander';
import { removeSample } from '../sample/removeSample';
import { withDataFolder } from './dataFolder';

export function addSampleCommands(program: Command): void {
  const sample = program.command('sample').description('manage the fictional sample data');
  sample
    .command('remove')
    .description('take out the sample and its accounts; `serve --sample` will not load it again')
    .action((_options: unknown, command: Command) =>
      withDataFolder(command, async (installation) => {
        await removeSample(installation);
        console.log('The sample is removed.');
      }),
    );
  sample
    .command('load')
    .description("load the sample afresh, with today's dates")
    .action((_options: unknown, command: Command) =>
      withDataFolder(command, async (installation) => {
        const { loadSample } = await import('../sample/loadSample');
        await loadSample(installation);
        console.log('The sample is loaded.');
      }),
    );
}
