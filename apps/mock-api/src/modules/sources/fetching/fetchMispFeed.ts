import { z } from 'zod/mini';
import { say } from '../../../i18n/message';
import { Refusal } from '../../../refusal';
import { fileUnder } from '../endpoint';
import { MOST_JSON_MEGABYTES, readReply } from './readReply';
import type { Run } from './run';

const MANIFEST = 'manifest.json';
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

// PHP writes an empty object as `[]`.
const manifest = z.union([z.record(z.string(), z.unknown()), z.tuple([])]);
const entry = z.object({ timestamp: z.coerce.number() });

/** False when the event should be asked for again on the next run. */
async function fetchEvent(run: Run, uuid: string): Promise<boolean> {
  const name = `${uuid}.json`;
  try {
    await run.download(name, { url: fileUnder(run.endpoint.url, name) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isThisEventOnly =
      error.code === 'TOO_LARGE' || [404, 410].includes(Number(error.details.status));
    if (!isThisEventOnly) throw error;
    await run.reject([`${name}: ${error.message}`]);
    return false;
  }
  return (await run.store(name)).taken > 0;
}

export async function fetchMispFeed(run: Run): Promise<void> {
  const reply = await run.download(MANIFEST, {
    url: fileUnder(run.endpoint.url, MANIFEST),
    etag: await run.mark('etag'),
    mostMegabytes: MOST_JSON_MEGABYTES,
  });
  if (!reply) return;
  const entries = Object.entries(await readReply(run, MANIFEST, manifest));
  if (entries.length > 0 && !entries.some(([key]) => UUID.test(key)))
    throw new Refusal('BAD_USER_INPUT', say('sources:noEvents', { file: MANIFEST }));

  let isComplete = true;
  for (const [uuid, value] of entries) {
    const timestamp = entry.safeParse(value).data?.timestamp;
    if (!UUID.test(uuid) || timestamp === undefined) {
      await run.reject([`${MANIFEST}, ${uuid.slice(0, 40)}: needs a UUID and a timestamp`]);
      continue;
    }
    const known = await run.mark(uuid);
    if (known !== null && timestamp <= Number(known)) continue;
    if (await fetchEvent(run, uuid)) await run.setMarks({ [uuid]: String(timestamp) });
    else isComplete = false;
  }
  await run.setMarks({ etag: isComplete ? reply.etag : null });
}
