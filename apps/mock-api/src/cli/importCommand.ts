import { Option, type Command } from 'commander';
import type { ImportSummary } from '../import/runImport';
import { PUBLIC_SUBSCRIPTION } from '../modules/accounts/subscriptions';
import { withDataFolder } from './dataFolder';
import { progressPrinter, summaryText } from './importOutput';

interface ImportOptions {
  readonly subscription?: string;
  readonly organisation?: string;
  readonly json?: boolean;
}

function exitCodeOf({ added, updated, unchanged, rejectedCount, files }: ImportSummary): number {
  if (rejectedCount === 0) return files > 0 ? 0 : 1;
  return added + updated + unchanged > 0 ? 2 : 1;
}

async function importPaths(
  paths: string[],
  options: ImportOptions,
  command: Command,
): Promise<void> {
  const { subscription = PUBLIC_SUBSCRIPTION, organisation } = options;
  const { runImport } = await import('../import/runImport');
  const progress = progressPrinter(process.stderr);
  await withDataFolder(
    command,
    async (installation) => {
      const audience = organisation === undefined ? { subscription } : { organisation };
      const summary = await runImport(installation, paths, audience, progress.show).finally(
        progress.end,
      );
      console.log(options.json ? JSON.stringify(summary) : summaryText(summary, process.uptime()));
      process.exitCode = exitCodeOf(summary);
      if (process.exitCode === 1) console.error('Nothing was imported.');
    },
    { isBulkLoad: true },
  );
}

export function addImportCommand(program: Command): void {
  program
    .command('import <path...>')
    .description('import files, folders and archives; the format comes from the content')
    .option(
      '--subscription <name>',
      `the subscription that gets the reports, made if new (default: ${PUBLIC_SUBSCRIPTION})`,
    )
    .addOption(
      new Option(
        '--organisation <name>',
        "put the reports in this organisation's My Reports",
      ).conflicts('subscription'),
    )
    .option('--json', 'print the summary as JSON')
    .action(importPaths);
}
