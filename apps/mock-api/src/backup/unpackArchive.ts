import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { codeOf, messageOf } from '../import/files/failure';
import { Refusal, untranslatedRefusal } from '../refusal';
import { isDatabaseFile } from './folderFiles';
import {
  MANIFEST_NAME,
  MOST_MANIFEST_BYTES,
  readManifest,
  RECORDS,
  refuseOutside,
  type ListedFile,
  type Manifest,
} from './manifest';
import { migrationsIn } from './recordsFile';
import { corrupt, notABackup, quoted } from './refusal';
import { flush } from './scratch';

type Content = AsyncIterable<Buffer>;

const GZIP_START = Buffer.from([0x1f, 0x8b]);

async function refuseWithoutRoom(folder: string, { files }: Manifest): Promise<void> {
  const { bavail, bsize, blocks } = await statfs(folder);
  const needed = files.reduce((sum, { size }) => sum + size, 0);
  // A file system with no blocks at all does not report its size.
  if (blocks === 0 || needed <= bavail * bsize) return;
  const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);
  throw untranslatedRefusal(
    `The backup unpacks to ${megabytes(needed)} MB, and the data folder's disk has ${megabytes(bavail * bsize)} MB free.`,
  );
}

/** Gives the checksum of what it wrote. */
async function save(content: Content, target: string): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed(): Content {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await mkdir(dirname(target), { recursive: true, mode: 0o700 });
  await pipeline(hashed, createWriteStream(target, { flags: 'wx', mode: 0o600 }));
  await flush(target);
  return hash.digest('hex');
}

function explained(file: string, error: unknown, hasBegun: boolean): unknown {
  const code = codeOf(error);
  if (error instanceof Refusal || (code && !code.startsWith('Z_'))) return error;
  if (code === 'Z_BUF_ERROR' || (hasBegun && /unexpected end/i.test(messageOf(error))))
    return untranslatedRefusal(`${file} is truncated: it ends before the backup does.`);
  return code || hasBegun ? corrupt(file, messageOf(error)) : notABackup(file);
}

/** Unpacks into an empty folder, and throws unless it then holds exactly what the manifest lists. */
export async function unpackArchive(file: string, folder: string): Promise<Manifest> {
  const source = await open(file);
  const start = await source.read(Buffer.alloc(2), 0, 2, 0);
  // A browser may have unzipped it on the way.
  const unzip = start.buffer.equals(GZIP_START)
    ? createGunzip({ chunkSize: 256 * 1024 })
    : new PassThrough();
  const tar = extract();
  const reading = pipeline(source.createReadStream(), unzip, tar).then(
    () => null,
    (error: unknown) => error,
  );

  let manifest: Manifest | undefined;
  let hasBegun = false;
  const awaited = new Map<string, ListedFile>();
  try {
    for await (const entry of tar) {
      const { name, size = 0, type } = entry.header;
      if (!manifest) {
        if (name !== MANIFEST_NAME || size > MOST_MANIFEST_BYTES) throw notABackup(file);
        hasBegun = true;
        manifest = readManifest(file, await text(entry));
        await refuseWithoutRoom(folder, manifest);
        for (const listed of manifest.files) awaited.set(listed.path, listed);
        continue;
      }
      refuseOutside(file, name);
      const listed = awaited.get(name);
      if (type !== 'file') throw corrupt(file, `${quoted(name)} is not a plain file`);
      if (!listed || (name !== RECORDS && isDatabaseFile(name)))
        throw corrupt(file, `${quoted(name)} does not belong in it`);
      if (
        size !== listed.size ||
        (await save(entry as Content, join(folder, name))) !== listed.sha256
      )
        throw corrupt(file, `${quoted(name)} does not match its checksum`);
      awaited.delete(name);
    }
    const failure = await reading;
    if (failure) throw failure;
  } catch (error) {
    tar.destroy();
    const failure = await reading;
    throw explained(
      file,
      codeOf(failure).startsWith('Z_') && !(error instanceof Refusal) ? failure : error,
      hasBegun,
    );
  }

  if (!manifest) throw notABackup(file);
  const [missing] = awaited.keys();
  if (missing !== undefined)
    throw untranslatedRefusal(`${file} is truncated: it lacks ${quoted(missing)}.`);
  if (migrationsIn(join(folder, RECORDS)) !== manifest.migrations)
    throw corrupt(file, 'its records are not those that its manifest describes');
  return manifest;
}
