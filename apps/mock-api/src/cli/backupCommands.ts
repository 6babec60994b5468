import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { readClusterUrls } from '../cluster/urls';
import { messageOf } from '../import/files/failure';
import { audit } from '../modules/audit/record';
import { untranslatedRefusal } from '../refusal';
import { dataFolderOf, withDataFolder } from './dataFolder';
import { printable, withIndexingProgress } from './importOutput';

async function backUp(
  name: string,
  { overwrite = false }: { overwrite?: boolean },
  command: Command,
): Promise<void> {
  const [file, folder] = [resolve(name), dataFolderOf(command)];
  const isCluster = readClusterUrls(process.env) !== undefined;
  // Setting a mistyped folder up would give a backup of nothing, and call it a success.
  if (!isCluster && !existsSync(join(folder, 'records.db')))
    throw untranslatedRefusal(`${folder} is not a data folder, so there is nothing to back up.`);
  const { writeBackup } = await import('../backup/writeBackup');
  const { isUsed } = await import('../cluster/recordsFile');
  await withDataFolder(command, async (installation) => {
    if (isCluster && !(await isUsed(installation.db)))
      throw untranslatedRefusal('The database holds no data, so there is nothing to back up.');
    const { bytes, leftOut } = await writeBackup(installation, file, { mayOverwrite: overwrite });
    for (const path of leftOut)
      console.error(`Left out, as it is a link or has an unusual name: ${printable(path)}`);
    console.log(
      `Backed up ${isCluster ? 'the cluster' : folder} to ${file} (${(bytes / 1e6).toFixed(1)} MB).`,
    );
    // A full disk is a reason to take a backup, not to fail one.
    await audit(installation, 'backupMade', basename(file)).catch((error: unknown) =>
      console.error(`The backup is whole, but the audit log lacks it: ${messageOf(error)}`),
    );
  });
}

async function restoreToCluster(file: string, replace: boolean, command: Command): Promise<void> {
  if (replace)
    throw untranslatedRefusal('A cluster is restored into an empty database, without --replace.');
  const { restoreCluster } = await import('../cluster/fillCluster');
  await withDataFolder(
    command,
    async (cluster) => {
      const { createdAt } = await withIndexingProgress((onProgress) =>
        restoreCluster(cluster, file, onProgress),
      );
      console.log(`Restored the backup of ${createdAt} into the cluster.`);
    },
    { isBulkLoad: true },
  );
}

async function restore(
  name: string,
  { replace = false }: { replace?: boolean },
  command: Command,
): Promise<void> {
  if (readClusterUrls(process.env)) return restoreToCluster(resolve(name), replace, command);
  const { restoreBackup } = await import('../backup/restoreBackup');
  const folder = dataFolderOf(command);
  const { manifest, setAside } = await withIndexingProgress((onProgress) =>
    restoreBackup(resolve(name), folder, { mayReplace: replace, onProgress }),
  );
  console.log(`Restored the backup of ${manifest.createdAt} into ${folder}.`);
  if (setAside) console.log(`What it held before is in ${setAside}.`);
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('write the whole data folder to a .tar.gz file; servers may keep running')
    .option('--overwrite', 'replace the file if it exists')
    .action(backUp);
  program
    .command('restore <file>')
    .description('verify a backup and restore it into a data folder that no server is using')
    .option('--replace', 'restore into a folder that holds data, and keep that data aside')
    .action(restore);
}
