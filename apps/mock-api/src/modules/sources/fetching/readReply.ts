import { readFile } from 'node:fs/promises';
import type { z } from 'zod/mini';
import { parseJson } from '../../../http/readJson';
import { decodeText } from '../../../import/files/encoding';
import type { Run } from './run';

/** The limit for a reply that is read whole. */
export const MOST_JSON_MEGABYTES = 128;

export async function readReply<Shape extends z.ZodMiniType>(
  run: Run,
  name: string,
  shape: Shape,
): Promise<z.infer<Shape>> {
  const text = decodeText(await readFile(run.pathOf(name)));
  return parseJson(text, shape, `The reply from ${run.endpoint.url.host}`);
}
