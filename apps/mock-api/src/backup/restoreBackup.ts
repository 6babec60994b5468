import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuseNewerRelease } from '../database/migrate';
import { openInstallation } from '../installation';
import { audit } from '../modules/audit/record';
import { untranslatedRefusal } from '../refusal';
import { settle } from '../settle';
import { isDatabaseFile, SET_ASIDE_PREFIX } from './folderFiles';
import { RECORDS, type Manifest } from './manifest';
import { holdsRecords, isOpenElsewhere, migrationsIn } from './recordsFile';
import { flush, withScratch } from './scratch';
import { unpackArchive } from './unpackArchive';

export interface RestoreOptions {
  /** Data that the folder holds is set aside. Without this, such a folder is refused. */
  readonly mayReplace?: boolean;
  readonly onProgress?: (recordsLeft: number) => void;
}

export interface Restored {
  readonly manifest: Manifest;
  /** Where the folder's earlier data now is. */
  readonly setAside: string | null;
}

/** Files of other names are not Farwatch's, and stay where they are. */
function inTheWay(folder: string, arriving: readonly string[]): string[] {
  return readdirSync(folder).filter(
    (name) => isDatabaseFile(name) || name === 'mail' || arriving.includes(name),
  );
}

/** Throws unless the folder may be restored into, and says whether it holds data. */
function inspect(folder: string, arriving: readonly string[], mayReplace: boolean): boolean {
  const records = join(folder, RECORDS);
  refuseNewerRelease(migrationsIn(records) ?? 0);
  if ([records, join(folder, 'search.db')].some(isOpenElsewhere))
    throw untranslatedRefusal(
      `${folder} is in use by a server or another command. Stop it, or restore into another folder.`,
    );
  const holdsData = holdsRecords(records) || !inTheWay(folder, arriving).every(isDatabaseFile);
  if (holdsData && !mayReplace)
    throw untranslatedRefusal(
      `${folder} already holds data. Restore into an empty folder, or add --replace, which keeps the present data aside.`,
    );
  return holdsData;
}

/** Migrates the records and builds their index, so that the first start has nothing to wait for. */
async function makeReady(
  unpacked: string,
  file: string,
  { createdAt }: Manifest,
  { onProgress }: RestoreOptions,
): Promise<void> {
  const installation = await openInstallation(unpacked, { isBulkLoad: true });
  try {
    await settle(installation, onProgress);
    await audit(installation, 'backupRestored', basename(file), { detail: `Made: ${createdAt}` });
  } finally {
    await installation.close();
  }
}

/** It never yields, so no signal falls between the renames. */
function moveIn(unpacked: string, folder: string, mayReplace: boolean): string | null {
  // The records come last: a folder that has them has everything.
  const arriving = [...readdirSync(unpacked).filter((name) => name !== RECORDS), RECORDS];
  const stamp = new Date().toISOString().replace(/[-:]/g, '');
  const aside = inspect(folder, arriving, mayReplace)
    ? join(folder, SET_ASIDE_PREFIX + stamp)
    : null;
  if (aside) mkdirSync(aside, { mode: 0o700 });
  for (const name of inTheWay(folder, arriving)) {
    if (aside) renameSync(join(folder, name), join(aside, name));
    else rmSync(join(folder, name));
  }
  for (const name of arriving) renameSync(join(unpacked, name), join(folder, name));
  return aside;
}

/** What the folder holds is touched only once the backup is verified, migrated and indexed. */
export async function restoreBackup(
  file: string,
  folder: string,
  options: RestoreOptions = {},
): Promise<Restored> {
  const { mayReplace = false } = options;
  if (!existsSync(file)) throw untranslatedRefusal(`There is no file ${file}.`);
  if (!statSync(file).isFile())
    throw untranslatedRefusal(`${file} is not a file. Name the backup itself.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  inspect(folder, [], mayReplace);
  return withScratch(folder, async (unpacked) => {
    const manifest = await unpackArchive(file, unpacked);
    await makeReady(unpacked, file, manifest, options);
    const setAside = moveIn(unpacked, folder, mayReplace);
    await flush(folder);
    return { manifest, setAside };
  });
}
