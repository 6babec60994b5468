import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { say } from '../../../i18n/message';
import { Refusal } from '../../../refusal';

export function tooLarge(megabytes: number): Refusal {
  return new Refusal('TOO_LARGE', say('sources:tooLarge', { megabytes }));
}

export async function saveStream(
  chunks: AsyncIterable<Uint8Array>,
  path: string,
  mostMegabytes: number,
): Promise<void> {
  async function* limited(): AsyncIterable<Uint8Array> {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > mostMegabytes * 1024 * 1024) throw tooLarge(mostMegabytes);
      yield chunk;
    }
  }
  await pipeline(limited, createWriteStream(path));
}
