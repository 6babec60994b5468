import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { UnreadableFile } from '../reader';
import { messageOf, WHOLE_FILE } from './failure';
import type { OpenBytes } from './sourceFile';

const MAX_ENTRIES = 1_000_000;

export interface ZipArchive {
  /** Files only, in the order of their names. */
  readonly entries: readonly { readonly name: string; readonly open: OpenBytes }[];
  close(): void;
}

const damaged = (detail: string): UnreadableFile =>
  new UnreadableFile(WHOLE_FILE, `the zip archive is damaged or cut short (${detail})`);

function openZipFile(source: string | Buffer): Promise<ZipFile> {
  // Names are only ever shown, so one that climbs out of the archive need not spoil the rest.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  return new Promise((resolve, reject) => {
    const done = (error: Error | null, zip: ZipFile): void =>
      error ? reject(damaged('its table of contents is missing')) : resolve(zip);
    if (typeof source === 'string') yauzl.open(source, options, done);
    else yauzl.fromBuffer(source, options, done);
  });
}

async function* entryBytes(zip: ZipFile, entry: Entry): AsyncIterable<Uint8Array> {
  if (entry.isEncrypted()) {
    throw new UnreadableFile(WHOLE_FILE, 'it is protected by a password: unpack it first');
  }
  let checksum = 0;
  try {
    const stream = await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream).call(
      zip,
      entry,
    );
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (checksum !== entry.crc32) throw damaged('the checksum is wrong');
}

function listEntries(zip: ZipFile): Promise<ZipArchive['entries']> {
  const entries: { name: string; open: OpenBytes }[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => {
      const name = String(entry.fileName).replaceAll('\\', '/');
      if (!name.endsWith('/')) entries.push({ name, open: () => entryBytes(zip, entry) });
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries.sort((a, b) => (a.name < b.name ? -1 : 1))));
    zip.on('error', (error) => reject(damaged(messageOf(error))));
    zip.readEntry();
  });
}

/** Opens an archive from its path on disk, or from its bytes. */
export async function openZip(source: string | Buffer): Promise<ZipArchive> {
  const zip = await openZipFile(source);
  try {
    if (zip.entryCount > MAX_ENTRIES) {
      throw new UnreadableFile(WHOLE_FILE, 'the zip archive holds over a million files');
    }
    return { entries: await listEntries(zip), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
