import { open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { UnreadableFile } from '../reader';
import { messageOf, WHOLE_FILE } from './failure';
import type { OpenBytes } from './sourceFile';

const MAX_ENTRIES = 1_000_000;
const CHUNK_BYTES = 128 * 1024;
const LOCAL_HEADER_BYTES = 30;
const STORED = 0;
const DEFLATED = 8;

export interface ZipArchive {
  /** Files only, in the order of their names. */
  readonly entries: readonly { readonly name: string; readonly open: OpenBytes }[];
  close(): Promise<void>;
}

interface RandomAccess {
  read(start: number, length: number): Promise<Buffer>;
  close(): Promise<void>;
}

/** What is kept of an entry, since an archive may have hundreds of thousands. */
interface Member {
  readonly name: string;
  readonly offset: number;
  readonly packedSize: number;
  readonly size: number;
  readonly method: number;
  readonly checksum: number;
  readonly isEncrypted: boolean;
}

const damaged = (detail: string): UnreadableFile =>
  new UnreadableFile(WHOLE_FILE, `the zip archive is damaged or cut short (${detail})`);

function listMembers(source: string | Buffer): Promise<Member[]> {
  // Names are only ever shown, so one that climbs out of the archive need not spoil the rest.
  const options = { lazyEntries: true, decodeStrings: false };
  const members: Member[] = [];
  return new Promise((resolve, reject) => {
    const list = (error: Error | null, zip: ZipFile): void => {
      if (error) return reject(damaged('its table of contents is missing'));
      if (zip.entryCount > MAX_ENTRIES) {
        zip.close();
        return reject(new UnreadableFile(WHOLE_FILE, 'the zip archive holds over a million files'));
      }
      zip.on('entry', (entry: Entry) => {
        members.push({
          name: String(entry.fileName).replaceAll('\\', '/'),
          offset: entry.relativeOffsetOfLocalHeader,
          packedSize: entry.compressedSize,
          size: entry.uncompressedSize,
          method: entry.compressionMethod,
          checksum: entry.crc32,
          isEncrypted: entry.isEncrypted(),
        });
        zip.readEntry();
      });
      zip.on('end', () => resolve(members));
      zip.on('error', (failure) => reject(damaged(messageOf(failure))));
      zip.readEntry();
    };
    if (typeof source === 'string') yauzl.open(source, options, list);
    else yauzl.fromBuffer(source, options, list);
  });
}

async function randomAccess(source: string | Buffer): Promise<RandomAccess> {
  if (typeof source !== 'string') {
    return {
      read: async (start, length) => source.subarray(start, start + length),
      close: async () => undefined,
    };
  }
  const handle = await open(source);
  return {
    async read(start, length) {
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, start);
      return buffer.subarray(0, bytesRead);
    },
    close: () => handle.close(),
  };
}

// yauzl's own streams crash the process when one is left early, as recognising a file does.
async function* unpacked(archive: RandomAccess, member: Member): AsyncIterable<Buffer> {
  const { offset, packedSize, size, method } = member;
  const header = await archive.read(offset, LOCAL_HEADER_BYTES);
  const start = offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
  async function* packed(): AsyncIterable<Buffer> {
    for (let at = 0; at < packedSize; at += CHUNK_BYTES) {
      const chunk = await archive.read(start + at, Math.min(CHUNK_BYTES, packedSize - at));
      if (chunk.length === 0) return;
      yield chunk;
    }
  }
  if (method === STORED) yield* packed();
  else if (Math.max(size, packedSize) <= CHUNK_BYTES) {
    yield inflateRawSync(await archive.read(start, packedSize), { maxOutputLength: CHUNK_BYTES });
  } else {
    const source = Readable.from(packed(), { objectMode: false });
    yield* pipeline(source, createInflateRaw({ chunkSize: CHUNK_BYTES }), () => undefined);
  }
}

async function* checkedBytes(archive: RandomAccess, member: Member): AsyncIterable<Uint8Array> {
  if (member.isEncrypted || (member.method !== STORED && member.method !== DEFLATED)) {
    const cause = member.isEncrypted ? 'protected by a password' : 'not compressed with Deflate';
    throw new UnreadableFile(WHOLE_FILE, `it is ${cause}: unpack it first`);
  }
  let checksum = 0;
  try {
    for await (const chunk of unpacked(archive, member)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (checksum !== member.checksum) throw damaged('the checksum is wrong');
}

/** Opens an archive from its path on disk, or from its bytes. */
export async function openZip(source: string | Buffer): Promise<ZipArchive> {
  const members = await listMembers(source);
  const archive = await randomAccess(source);
  const entries = members
    .filter(({ name }) => !name.endsWith('/'))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((member) => ({ name: member.name, open: () => checkedBytes(archive, member) }));
  return { entries, close: archive.close };
}
