import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { adviceOn } from '../database/storageFaults';
import { Refusal } from '../refusal';
import { addAccountCommands } from './accountCommands';
import { addBackupCommands } from './backupCommands';
import { addImportCommand } from './importCommand';
import { addReindexCommand } from './reindexCommand';
import { addMoveCommand } from './moveCommand';
import { addSampleCommands } from './sampleCommands';
import { addServeCommand } from './serveCommand';
import { addSyncCommand } from './syncCommand';

const program = new Command('farwatch')
  .description('A threat-intelligence research portal')
  .addOption(
    new Option('--data-dir <folder>', 'the data folder, set up on first use')
      .env('FARWATCH_DATA_DIR')
      .default('data'),
  )
  .option('--version', "print the release's number")
  .on('option:version', () => {
    // Relative to the built command.
    const manifest = createRequire(import.meta.url)('../../../package.json') as { version: string };
    console.log(manifest.version);
    process.exit();
  })
  .configureHelp({ showGlobalOptions: true });

addServeCommand(program);
addImportCommand(program);
addSyncCommand(program);
addAccountCommands(program);
addSampleCommands(program);
addReindexCommand(program);
addBackupCommands(program);
addMoveCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  // A refusal, or the system's or the database's own word, needs no stack.
  const isExplained = error instanceof Refusal || (error instanceof Error && 'code' in error);
  console.error(isExplained ? `error: ${adviceOn(error) ?? error.message}` : error);
  process.exitCode = 1;
}
