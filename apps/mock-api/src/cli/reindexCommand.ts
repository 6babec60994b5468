import type { Command } from 'commander';
import { withDataFolder } from './dataFolder';
import { withIndexingProgress } from './importOutput';

async function reindexAll(_options: object, command: Command): Promise<void> {
  const { reindex } = await import('../search/reindex');
  await withDataFolder(
    command,
    async (installation) => {
      const { records, stale } = await withIndexingProgress((onProgress) =>
        reindex(installation, onProgress),
      );
      const [indexed, removed] = [records, stale].map((count) => count.toLocaleString('en'));
      console.log(`Records indexed: ${indexed}. Stale documents removed: ${removed}.`);
    },
    { isBulkLoad: true },
  );
}

export function addReindexCommand(program: Command): void {
  program
    .command('reindex')
    .description('rebuild the search index from the records, while servers go on using it')
    .action(reindexAll);
}
