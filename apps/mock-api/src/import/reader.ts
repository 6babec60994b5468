import type { Message } from '../i18n/message';
import { englishOf } from '../i18n/translate';
import type { Document } from './formats/documents/document';
import type { Packed } from './formats/documents/readPacked';
import type { ImportRecord } from './records';

/** One file's content, already unpacked from any `.gz` or `.zip`. */
export interface SourceFile {
  /** As messages show it. A file in an archive is `archive.zip/inner/path`. */
  readonly path: string;
  /** The last part of the path, without `.gz`. */
  readonly name: string;
  /** The first 64 kB. */
  readonly head: Uint8Array;
  /** `head` decoded as `text` would, or null when the content is binary. */
  readonly headText: string | null;
  /** Each call starts from the beginning. */
  bytes(): AsyncIterable<Uint8Array>;
  /** Decoded from UTF-8, UTF-16 or Windows-1252, without a byte-order mark. Another code page throws. */
  text(): AsyncIterable<string>;
}

export interface ReadContext {
  /**
   * Reports one bad record, such as `('line 2', 'not a valid domain: …')`. Reading goes on.
   * `note` says both to someone who uploads the file in the portal.
   */
  reject(place: string, reason: string, note?: Message): void;
  /** Reads under a memory cap. Without it, such a document is read on this thread. */
  readonly readPacked?: (packed: Packed) => Promise<Document>;
}

export interface Reader {
  /** The format's name in the import's summary. */
  readonly format: string;
  /** Decides from the content. It may read past the head when that is not enough. */
  recognises(file: SourceFile): boolean | Promise<boolean>;
  read(file: SourceFile, context: ReadContext): AsyncIterable<ImportRecord>;
}

/** The rest of a file cannot be read. What the reader has already given is kept. */
export class UnreadableFile extends Error {
  constructor(
    readonly place: string,
    /** A message, where the portal can show it. */
    readonly reason: string | Message,
  ) {
    super(typeof reason === 'string' ? reason : englishOf(reason));
  }
}

/** What reading a set of paths gives, in order. */
export type ReadEvent =
  | { readonly kind: 'file'; readonly file: SourceFile; readonly format: string }
  | { readonly kind: 'record'; readonly file: SourceFile; readonly record: ImportRecord }
  | { readonly kind: 'skipped'; readonly path: string; readonly reason: string };

export interface Rejection {
  readonly file: string;
  readonly place: string;
  readonly reason: string;
}
