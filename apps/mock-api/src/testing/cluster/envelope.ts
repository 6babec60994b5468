import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { ReadableStream as NodeStream } from 'node:stream/web';
import type { ClusterUrls } from '../../cluster/urls';
import type { AppOptions } from '../../http/app';
import type { Claim } from '../../modules/sources/claims';
import type { SourceSettings } from '../../modules/sources/settings';

// A test's request reaches an API process with its body as it is, and all else in one header. So the
// app sees the very URL, headers and address that it would see in the test's own process.

export const ENVELOPE = 'x-envelope';
export const MOST_HEADER_BYTES = 16 * 1024 * 1024;

export interface Opening {
  readonly kind: 'open';
  readonly folder: string;
  readonly cluster: ClusterUrls;
  readonly options: Omit<AppOptions, 'sources'>;
  readonly sources?: Omit<SourceSettings, 'allowedRanges'> & { readonly allowedRanges: string };
}

export interface Call {
  readonly kind: 'call';
  readonly folder: string;
  readonly now: number;
  readonly url: string;
  readonly method: string;
  readonly headers: [string, string][];
  readonly hasBody: boolean;
  readonly remoteAddress?: string;
}

export type Order = Opening | Call | { readonly kind: 'close'; readonly folder: string };

export interface Outcome {
  readonly status: number;
  readonly headers: [string, string][];
  readonly hasBody: boolean;
  /** The runs of sources that the call has started, which the test carries out. */
  readonly claims: readonly Claim[];
}

export function bodyOf(bytes: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const body = bytes instanceof Readable ? Readable.toWeb(bytes) : NodeStream.from(bytes);
  return body as ReadableStream<Uint8Array>;
}

export function bytesOf(body: ReadableStream<Uint8Array> | null): Readable {
  return body ? Readable.fromWeb(body as NodeStream<Uint8Array>) : Readable.from([]);
}

export function sealed(content: Order | Outcome): Record<string, string> {
  return { [ENVELOPE]: Buffer.from(JSON.stringify(content)).toString('base64') };
}

export function opened({ headers }: IncomingMessage): unknown {
  return JSON.parse(Buffer.from(String(headers[ENVELOPE]), 'base64').toString());
}
