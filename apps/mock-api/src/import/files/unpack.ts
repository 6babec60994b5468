import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UnreadableFile, type SourceFile } from '../reader';
import { codeOf, messageOf, WHOLE_FILE } from './failure';
import { openSourceFile, type OpenBytes } from './sourceFile';
import { isHiddenName, type Found } from './walk';
import { wholeBytes } from './wholeBytes';
import { openZip } from './zip';

const MB = 1024 * 1024;
const CHUNK_BYTES = 128 * 1024;
const MAX_NESTING = 4;
const MAX_INNER_ZIP_BYTES = 128 * MB;

/** Data files shrink some twentyfold. Only an archive made to exhaust its reader goes past this. */
export const maxUnpackedBytes = (size: number): number => Math.max(1024 * MB, size * 200);

export type Unpacked =
  { readonly kind: 'content'; readonly file: SourceFile } | Exclude<Found, { kind: 'file' }>;

interface Layer {
  readonly path: string;
  readonly name: string;
  readonly open: OpenBytes;
  /** 0 is the file on disk. */
  readonly depth: number;
  /** Shared by all that comes out of one file on disk. */
  readonly budget: { readonly limit: number; used: number };
}

async function* gunzip(open: OpenBytes): AsyncIterable<Uint8Array> {
  const source = Readable.from(open(), { objectMode: false });
  try {
    // A failure of either stream comes out of the loop over the last.
    yield* pipeline(source, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  } catch (error) {
    if (!codeOf(error).startsWith('Z_')) throw error;
    const reason = `the gzip file is damaged or cut short (${messageOf(error)})`;
    throw new UnreadableFile(WHOLE_FILE, reason);
  }
}

function inside({ depth, budget }: Layer, path: string, name: string, open: OpenBytes): Layer {
  // A file may be read several times, and counts once.
  let counted = 0;
  async function* metered(): AsyncIterable<Uint8Array> {
    let length = 0;
    for await (const chunk of open()) {
      length += chunk.length;
      budget.used += Math.max(0, length - counted);
      counted = Math.max(counted, length);
      if (budget.used > budget.limit) {
        const reason = `the archive unpacks to over ${Math.round(budget.limit / MB)} MB: unpack it first`;
        throw new UnreadableFile(WHOLE_FILE, reason);
      }
      yield chunk;
    }
  }
  return { path, name, open: metered, depth: depth + 1, budget };
}

function innerZipBytes(file: SourceFile): Promise<Buffer> {
  return wholeBytes(file.bytes(), (length) => {
    if (length > MAX_INNER_ZIP_BYTES) {
      const reason = `a zip inside an archive may be ${MAX_INNER_ZIP_BYTES / MB} MB at most: unpack the outer one first`;
      throw new UnreadableFile(WHOLE_FILE, reason);
    }
  });
}

async function* unpackZip(layer: Layer, file: SourceFile): AsyncIterable<Unpacked> {
  const zip = await openZip(layer.depth === 0 ? layer.path : await innerZipBytes(file));
  try {
    const isDocument = zip.entries.some(({ name }) =>
      /^(?:\[Content_Types]\.xml|mimetype)$/.test(name),
    );
    if (isDocument) return yield { kind: 'content', file };
    if (zip.entries.length === 0) {
      return yield { kind: 'skipped', path: layer.path, reason: 'an empty zip archive' };
    }
    for (const { name, open } of zip.entries) {
      const path = `${layer.path}/${name}`;
      if (name.split('/').some(isHiddenName)) yield { kind: 'skipped', path, reason: 'hidden' };
      else yield* unpackLayer(inside(layer, path, basename(name), open));
      if (layer.budget.used > layer.budget.limit) return;
    }
  } finally {
    await zip.close();
  }
}

async function* unpackLayer(layer: Layer): AsyncIterable<Unpacked> {
  const { path, name, open } = layer;
  try {
    const file = await openSourceFile(path, name.replace(/\.gz$/i, ''), open);
    const magic = Buffer.from(file.head.subarray(0, 4)).toString('hex');
    const isGzip = magic.startsWith('1f8b');
    if (!isGzip && magic !== '504b0304' && magic !== '504b0506') {
      return yield { kind: 'content', file };
    }
    if (layer.depth >= MAX_NESTING) {
      throw new UnreadableFile(WHOLE_FILE, `archives are nested more than ${MAX_NESTING} deep`);
    }
    if (isGzip) yield* unpackLayer(inside(layer, path, file.name, () => gunzip(file.bytes)));
    else yield* unpackZip(layer, file);
  } catch (error) {
    yield { kind: 'failed', path, error };
  }
}

/** The content of a file on disk, or of each file in it. Each is readable until the next is asked for. */
export function unpack(path: string, limit: number): AsyncIterable<Unpacked> {
  const open: OpenBytes = () => createReadStream(path, { highWaterMark: CHUNK_BYTES });
  return unpackLayer({ path, name: basename(path), open, depth: 0, budget: { limit, used: 0 } });
}
