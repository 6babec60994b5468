import { isDiskFull } from '../database/storageFaults';
import { rejectionOf, WHOLE_FILE } from './files/failure';
import { whyAccompanying, whyNotData, whyUnrecognised } from './files/notData';
import { checkEncoding } from './files/sourceFile';
import { maxUnpackedBytes, unpack, type Unpacked } from './files/unpack';
import { walk } from './files/walk';
import { isFarwatchPage, TaxiiPages } from './formats/stix/taxiiPages';
import { jsonHeadShape } from './json/jsonShape';
import { checkJson } from './json/streamJson';
import type { ReadContext, Reader, ReadEvent, Rejection, SourceFile } from './reader';
import { DOCUMENT_READERS, JSON_READERS, LIST_READERS } from './readers';

type OnReject = (rejection: Rejection) => void;

/** The reader for a file, or the reason that there is none. Broken JSON throws. */
async function chooseReader(file: SourceFile): Promise<Reader | string> {
  const reason = whyNotData(file);
  if (reason) return reason;

  const isJson = jsonHeadShape(file) !== null;
  // A data file that no reader knows must not be stored as if it were a report.
  const claimsJson = file.headText !== null && /\.(?:jsonl?|ndjson|stix2)$/i.test(file.name);
  const claimsTable = file.headText !== null && /\.[ct]sv$/i.test(file.name);
  const candidates = isJson
    ? JSON_READERS
    : [...LIST_READERS, ...(claimsJson || claimsTable ? [] : DOCUMENT_READERS)];
  for (const reader of candidates) {
    if (await reader.recognises(file)) return reader;
  }
  checkEncoding(file);
  if (isJson || claimsJson) await checkJson(file);
  return whyUnrecognised(file);
}

async function* readFile(
  file: SourceFile,
  isNamed: boolean,
  pages: TaxiiPages,
  onReject: OnReject,
  readPacked: ReadContext['readPacked'],
): AsyncIterable<ReadEvent> {
  const { path } = file;
  const reject = (place: string, reason: string): void => onReject({ file: path, place, reason });
  try {
    const reader = (isNamed ? null : whyAccompanying(file)) ?? (await chooseReader(file));
    if (typeof reader === 'string') {
      if (isNamed) reject(WHOLE_FILE, reader);
      else yield { kind: 'skipped', path, reason: reader };
      return;
    }
    yield { kind: 'file', file, format: reader.format };
    if (isFarwatchPage(file)) return await pages.add(file, { reject });
    for await (const record of reader.read(file, { reject, readPacked }))
      yield { kind: 'record', file, record };
  } catch (error) {
    // Readers keep long lists in temporary files. Lack of room for those is not the file's fault.
    if (isDiskFull(error)) throw error;
    onReject(rejectionOf(path, error));
  }
}

async function* contentsOf(path: string, visited: Set<string>): AsyncIterable<Unpacked> {
  for await (const found of walk(path, visited)) {
    if (found.kind === 'file') yield* unpack(found.path, maxUnpackedBytes(found.size));
    else yield found;
  }
}

/**
 * Reads files, folders and archives. What is not data is skipped when a folder or an archive holds
 * it, and rejected when it was named. An event's file is readable until the next file's event.
 */
export async function* readPaths(
  paths: readonly string[],
  onReject: OnReject,
  readPacked?: ReadContext['readPacked'],
): AsyncIterable<ReadEvent> {
  const pages = new TaxiiPages();
  try {
    for (const named of paths) {
      for await (const found of contentsOf(named, new Set())) {
        if (found.kind === 'content')
          yield* readFile(found.file, found.file.path === named, pages, onReject, readPacked);
        else if (found.kind === 'failed') onReject(rejectionOf(found.path, found.error));
        else if (found.path === named)
          onReject({ file: named, place: WHOLE_FILE, reason: found.reason });
        else yield found;
      }
    }
    yield* pages.events();
  } finally {
    pages.close();
  }
}
