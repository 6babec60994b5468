import type { Command } from 'commander';
import { readClusterUrls } from '../cluster/urls';
import { untranslatedRefusal } from '../refusal';
import { withDataFolder } from './dataFolder';
import { withIndexingProgress } from './importOutput';

async function move(_options: unknown, command: Command): Promise<void> {
  if (!readClusterUrls(process.env))
    throw untranslatedRefusal(
      'Set FARWATCH_DATABASE_URL and FARWATCH_SEARCH_URL to the cluster to move to.',
    );
  const { moveFolder } = await import('../cluster/fillCluster');
  await withDataFolder(
    command,
    async (cluster) => {
      const counts = await withIndexingProgress((onProgress) => moveFolder(cluster, onProgress));
      const rows = [...counts.values()].reduce((sum, count) => sum + count, 0);
      console.log(
        `Copied ${rows.toLocaleString('en-US')} rows to PostgreSQL and indexed them. ${cluster.folder} is unchanged.`,
      );
    },
    { isBulkLoad: true },
  );
}

export function addMoveCommand(program: Command): void {
  program
    .command('move-to-cluster')
    .description(
      'copy the data folder into an empty PostgreSQL database, and index it in OpenSearch',
    )
    .action(move);
}
