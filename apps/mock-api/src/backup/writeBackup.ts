import { existsSync, realpathSync, statSync } from 'node:fs';
import { copyFile, link, mkdir, rename, stat } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { saveRecords } from '../cluster/recordsFile';
import { isPostgres } from '../database/schemaFacts';
import { codeOf } from '../import/files/failure';
import type { Installation } from '../installation';
import { untranslatedRefusal } from '../refusal';
import { isDatabaseFile, listFolder } from './folderFiles';
import { RECORDS, type Manifest } from './manifest';
import { packArchive } from './packArchive';
import { migrationsIn, snapshotRecords } from './recordsFile';
import { flush, withScratch } from './scratch';

export interface WrittenBackup {
  readonly manifest: Manifest;
  readonly bytes: number;
  readonly leftOut: readonly string[];
}

const taken = (file: string): Error =>
  untranslatedRefusal(`${file} already exists. Choose another name, or add --overwrite.`);

function checkTarget(folder: string, file: string, mayOverwrite: boolean): void {
  if (!existsSync(dirname(file))) throw untranslatedRefusal(`There is no folder ${dirname(file)}.`);
  if (
    existsSync(folder) &&
    isDatabaseFile(
      relative(realpathSync(folder), join(realpathSync(dirname(file)), basename(file))),
    )
  )
    throw untranslatedRefusal(
      `${file} is a name that the data folder itself needs. Choose another.`,
    );
  const present = statSync(file, { throwIfNoEntry: false });
  if (present && !present.isFile())
    throw untranslatedRefusal(`${file} is not a file. Name the file to write.`);
  if (present && !mayOverwrite) throw taken(file);
}

/** A hard link fails where a rename would overwrite, but not every file system has them. */
async function nameUnlessTaken(archive: string, file: string): Promise<void> {
  await link(archive, file).catch(async () => {
    if (existsSync(file)) throw taken(file);
    await rename(archive, file);
  });
}

/** False when the file has been deleted since it was listed. */
async function copy(from: string, to: string): Promise<boolean> {
  await mkdir(dirname(to), { recursive: true });
  try {
    await copyFile(from, to);
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
}

/** `file` is absolute. It appears whole or not at all. */
export async function writeBackup(
  { folder, db, now }: Installation,
  file: string,
  { mayOverwrite = false } = {},
): Promise<WrittenBackup> {
  checkTarget(folder, file, mayOverwrite);
  return withScratch(dirname(file), async (scratch) => {
    const [copies, archive] = [join(scratch, 'data'), join(scratch, 'archive')];
    await mkdir(copies);
    const createdAt = now().toISOString();
    // The records first, so that each mail that they call written is there.
    if (isPostgres(db)) await saveRecords(db, join(copies, RECORDS));
    else snapshotRecords(join(folder, RECORDS), join(copies, RECORDS));
    const { paths, leftOut } = isPostgres(db)
      ? { paths: [], leftOut: [] }
      : await listFolder(folder);
    const copied = [RECORDS];
    for (const path of paths)
      if (await copy(join(folder, path), join(copies, path))) copied.push(path);

    const migrations = migrationsIn(join(copies, RECORDS));
    if (!migrations) throw untranslatedRefusal(`The records in ${folder} are damaged.`);
    const manifest = await packArchive(copies, copied, { createdAt, migrations }, archive);
    const { size: bytes } = await stat(archive);
    await (mayOverwrite ? rename(archive, file) : nameUnlessTaken(archive, file));
    await flush(dirname(file));
    return { manifest, bytes, leftOut };
  });
}
