import { existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { RECORDS, type Manifest } from '../backup/manifest';
import { isOpenElsewhere, migrationsIn, snapshotRecords } from '../backup/recordsFile';
import { withScratch } from '../backup/scratch';
import { unpackArchive } from '../backup/unpackArchive';
import type { RowCounts } from '../database/copyRecords';
import { KNOWN_MIGRATIONS, refuseNewerRelease } from '../database/migrate';
import type { Installation } from '../installation';
import { audit } from '../modules/audit/record';
import { Outage } from '../outage';
import { untranslatedRefusal } from '../refusal';
import { settle } from '../settle';
import { loadRecords, refuseUsedDatabase } from './recordsFile';

type OnIndexing = (recordsLeft: number) => void;

/** What would stop it at the end stops it at the start. */
async function refuseUnready({ db, indexWriter }: Installation): Promise<void> {
  await refuseUsedDatabase(db);
  await indexWriter.state();
}

async function buildIndex(cluster: Installation, onProgress?: OnIndexing): Promise<void> {
  await settle(cluster, onProgress).catch((error: unknown) => {
    if (!(error instanceof Outage)) throw error;
    throw untranslatedRefusal(
      `All records are in PostgreSQL, and the next start will finish indexing them. ${error.message}`,
    );
  });
}

/** Copies the records of `cluster.folder`, which stays as it is, and indexes them. */
export async function moveFolder(
  cluster: Installation,
  onProgress?: OnIndexing,
): Promise<RowCounts> {
  const { folder, db } = cluster;
  const file = join(folder, RECORDS);
  const migrations = migrationsIn(file);
  if (migrations === null) throw untranslatedRefusal(`The records in ${folder} are damaged.`);
  if (migrations === 0)
    throw untranslatedRefusal(
      `${folder} is not a data folder. Name the one to move with --data-dir.`,
    );
  refuseNewerRelease(migrations);
  if (isOpenElsewhere(file))
    throw untranslatedRefusal(
      `${folder} is in use by a server or another command. Stop it, or its later changes would be lost.`,
    );
  await refuseUnready(cluster);

  const counts =
    migrations === KNOWN_MIGRATIONS
      ? await loadRecords(file, db)
      : // An older folder is migrated as a copy, so that its own release can still open it.
        await withScratch(tmpdir(), (scratch) => {
          snapshotRecords(file, join(scratch, RECORDS));
          return loadRecords(join(scratch, RECORDS), db);
        });
  await buildIndex(cluster, onProgress);
  return counts;
}

/** Takes a backup of either shape. Its files of mail are left out. */
export async function restoreCluster(
  cluster: Installation,
  file: string,
  onProgress?: OnIndexing,
): Promise<Manifest> {
  if (!existsSync(file) || !statSync(file).isFile())
    throw untranslatedRefusal(`There is no file ${file}.`);
  await refuseUnready(cluster);
  const manifest = await withScratch(tmpdir(), async (scratch) => {
    const unpacked = await unpackArchive(file, scratch);
    await loadRecords(join(scratch, RECORDS), cluster.db);
    return unpacked;
  });
  await audit(cluster, 'backupRestored', basename(file), { detail: `Made: ${manifest.createdAt}` });
  await buildIndex(cluster, onProgress);
  return manifest;
}
