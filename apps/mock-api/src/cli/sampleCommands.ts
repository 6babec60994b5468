import type { Command } from 'commander';
import { hasRealAdmin } from '../modules/registration/setupLinks';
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
        if (await hasRealAdmin(installation.db)) return;
        console.log(
          'There is no admin yet. Start the server again, which prints a link that makes one, or run:\nnpx farwatch user add EMAIL --role GLBADM --password-stdin',
        );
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
