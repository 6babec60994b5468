import { ReadableStream } from 'node:stream/web';
import type { Context as HonoContext } from 'hono';
import { digestOf } from '../../database/digests';

const CHUNK_CHARACTERS = 64_000;

async function* chunked(texts: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  let held = '';
  for await (const text of texts) {
    held += text;
    if (held.length < CHUNK_CHARACTERS) continue;
    yield Buffer.from(held);
    held = '';
  }
  if (held) yield Buffer.from(held);
}

/** Written only as fast as it is read, so that its size does not matter. */
export function streamed(texts: AsyncIterable<string>, headers: Record<string, string>): Response {
  return new Response(ReadableStream.from(chunked(texts)) as BodyInit, { headers });
}

/** 304 when the client already has what `state` stands for. */
export function unlessUnchanged(
  http: HonoContext,
  state: string,
  mediaType: string,
  texts: AsyncIterable<string>,
): Response {
  const etag = `"${digestOf(state)}"`;
  const headers = { etag, 'cache-control': 'private, no-cache' };
  // A proxy that compresses makes the tag weak, or adds to it.
  if (http.req.header('if-none-match')?.includes(etag.slice(0, -1)))
    return new Response(null, { status: 304, headers });
  return streamed(texts, { ...headers, 'content-type': mediaType });
}

/** `head` as JSON, with one more property: a list that is never held whole. */
export async function* jsonWithList(
  head: object,
  name: string,
  batches: AsyncIterable<readonly unknown[]>,
): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"${name}":[`;
  let separator = '';
  for await (const items of batches) {
    if (items.length === 0) continue;
    yield separator + JSON.stringify(items).slice(1, -1);
    separator = ',';
  }
  yield ']}';
}
