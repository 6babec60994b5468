import type { Context as HonoContext } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { say } from '../i18n/message';
import { Refusal } from '../refusal';

const MOST_MEGABYTES = 6;

/** Refuses a body that is too large. One that does not state its length is read into memory. */
export async function limitBody(http: HonoContext, megabytes = MOST_MEGABYTES): Promise<void> {
  const maxSize = megabytes * 1024 * 1024;
  const length = http.req.header('transfer-encoding')
    ? NaN
    : Number(http.req.header('content-length'));
  // Hono's check turns the body into a stream, which costs more than a quick search.
  if (megabytes === Infinity || length <= maxSize) return;
  const onError = (): never => {
    throw new Refusal('TOO_LARGE', say('request:tooLarge', { megabytes }));
  };
  await bodyLimit({ maxSize, onError })(http, async () => {});
}
