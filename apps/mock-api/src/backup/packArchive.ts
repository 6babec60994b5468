import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import { untranslatedRefusal } from '../refusal';
import {
  BACKUP_FORMAT,
  MANIFEST_NAME,
  MOST_MANIFEST_BYTES,
  type ListedFile,
  type Manifest,
} from './manifest';
import { flush } from './scratch';

/** Twice as quick as gzip's default, for a tenth more bytes. */
const COMPRESSION = { level: 3, chunkSize: 256 * 1024 };

async function listed(folder: string, path: string): Promise<ListedFile> {
  const hash = createHash('sha256');
  const content = createReadStream(join(folder, path));
  for await (const chunk of content) hash.update(chunk as Buffer);
  return { path, size: content.bytesRead, sha256: hash.digest('hex') };
}

/** Packs files of a folder that nothing else writes to, with the manifest first. */
export async function packArchive(
  folder: string,
  paths: readonly string[],
  facts: Pick<Manifest, 'createdAt' | 'migrations'>,
  archive: string,
): Promise<Manifest> {
  const manifest: Manifest = { format: BACKUP_FORMAT, ...facts, files: [] };
  for (const path of paths) manifest.files.push(await listed(folder, path));
  const text = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  if (text.length > MOST_MANIFEST_BYTES)
    throw untranslatedRefusal(
      `${paths.length} files are too many for a backup. Delete old mail first.`,
    );

  const tar = pack();
  const header = { mode: 0o600, mtime: new Date(facts.createdAt) };
  const fill = async (): Promise<void> => {
    tar.entry({ ...header, name: MANIFEST_NAME }, text);
    for (const { path: name, size } of manifest.files)
      await pipeline(createReadStream(join(folder, name)), tar.entry({ ...header, name, size }));
    tar.finalize();
  };
  // A failure on either side reaches the pipeline, which reports the first.
  fill().catch((error: Error) => tar.destroy(error));
  await pipeline(tar, createGzip(COMPRESSION), createWriteStream(archive, { mode: 0o600 }));
  await flush(archive);
  return manifest;
}
