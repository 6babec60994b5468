import { readFile } from 'node:fs/promises';
import type { z } from 'zod/mini';
import { parseJson } from '../../../http/readJson';
import type { Run } from './run';

/** The limit for a reply that is read whole. */
export const MOST_JSON_MEGABYTES = 128;

export async function readReply<Shape extends z.ZodMiniType>(
  run: Run,
  name: string,
  shape: Shape,
): Promise<z.infer<Shape>> {
  // Unlike `readFile`'s own decoding, this drops a byte-order mark.
  const text = new TextDecoder().decode(await readFile(run.pathOf(name)));
  return parseJson(text, shape, `The reply from ${run.endpoint.url.host}`);
}
