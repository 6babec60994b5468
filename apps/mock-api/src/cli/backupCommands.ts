import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { refusal } from '../backup/refusal';
import { messageOf } from '../import/files/failure';
import { audit } from '../modules/audit/record';
import { dataFolderOf, withDataFolder } from './dataFolder';
import { printable, progressPrinter } from './importOutput';

async function backUp(
  name: string,
  { overwrite = false }: { overwrite?: boolean },
  command: Command,
): Promise<void> {
  const [file, folder] = [resolve(name), dataFolderOf(command)];
  // Setting a mistyped folder up would give a backup of nothing, and call it a success.
  if (!existsSync(join(folder, 'records.db')))
    throw refusal(`${folder} is not a data folder, so there is nothing to back up.`);
  const { writeBackup } = await import('../backup/writeBackup');
  await withDataFolder(command, async (installation) => {
    const { bytes, leftOut } = await writeBackup(installation, file, { mayOverwrite: overwrite });
    for (const path of leftOut)
      console.error(`Left out, as it is a link or has an unusual name: ${printable(path)}`);
    console.log(`Backed up ${folder} to ${file} (${(bytes / 1e6).toFixed(1)} MB).`);
    // A full disk is a reason to take a backup, not to fail one.
    await audit(installation, 'backupMade', basename(file)).catch((error: unknown) =>
      console.error(`The backup is whole, but the audit log lacks it: ${messageOf(error)}`),
    );
  });
}

async function restore(
  name: string,
  { replace = false }: { replace?: boolean },
  command: Command,
): Promise<void> {
  const { restoreBackup } = await import('../backup/restoreBackup');
  const folder = dataFolderOf(command);
  const progress = progressPrinter(process.stderr);
  const { manifest, setAside } = await restoreBackup(resolve(name), folder, {
    mayReplace: replace,
    onProgress: (left) => progress.show({ stage: 'indexing', left }),
  }).finally(progress.end);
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
