import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { constants, gunzipSync } from 'node:zlib';
import { MANIFEST_NAME, staysInside } from './manifest';
import { SCRATCH_PREFIX } from './scratch';

export const SET_ASIDE_PREFIX = 'before-restore-';

/** The records or the index, or one of the files that SQLite keeps beside them. */
export const isDatabaseFile = (path: string): boolean => /^(records|search)\.db\b[^/]*$/.test(path);

export interface FolderFiles {
  /** Relative, with `/` between the parts. */
  readonly paths: string[];
  /** Links, devices, and names that could not be restored everywhere. */
  readonly leftOut: string[];
}

async function isBackup(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(4096)).finally(() => handle.close());
  try {
    const start = gunzipSync(buffer.subarray(0, bytesRead), {
      finishFlush: constants.Z_SYNC_FLUSH,
    });
    return start.toString('latin1', 0, MANIFEST_NAME.length) === MANIFEST_NAME;
  } catch {
    return false;
  }
}

function isNoData(path: string, name: string): boolean {
  return (
    isDatabaseFile(path) ||
    path === 'lost+found' ||
    path.startsWith(SET_ASIDE_PREFIX) ||
    name.startsWith(SCRATCH_PREFIX) ||
    name.endsWith('.eml.part')
  );
}

/** What a data folder holds beside its databases. Backups kept in it would nest, and are passed over. */
export async function listFolder(folder: string): Promise<FolderFiles> {
  const found: FolderFiles = { paths: [], leftOut: [] };
  const walk = async (prefix: string): Promise<void> => {
    for (const entry of await readdir(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (isNoData(path, entry.name)) continue;
      if (!staysInside(path) || path === MANIFEST_NAME) found.leftOut.push(path);
      else if (entry.isDirectory()) await walk(`${path}/`);
      else if (!entry.isFile()) found.leftOut.push(path);
      else if (path.endsWith('.eml') || !(await isBackup(join(folder, path))))
        found.paths.push(path);
    }
  };
  await walk('');
  found.paths.sort();
  return found;
}
