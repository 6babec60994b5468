import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MOST_SOURCE_MEGABYTES } from '@farwatch/domain';
import { say, type MessageKey, type MessageValues } from '../../../i18n/message';
import { codeOf, messageOf } from '../../../import/files/failure';
import { Refusal } from '../../../refusal';
import { request, type Endpoint, type Network } from './request';
import { saveStream, tooLarge } from './saveStream';

const ATTEMPTS = 6;
const FIRST_WAIT_MS = 4000;
const LONGEST_WAIT_MS = 15 * 60_000;
/** NVD answers 403 under load. */
const PASSING_STATUSES = new Set([403, 408, 429, 500, 502, 503, 504]);
const PASSING_FAULTS: Record<string, MessageKey> = {
  ETIMEDOUT: 'sources:faults.timedOut',
  ECONNRESET: 'sources:faults.brokenOff',
  EPIPE: 'sources:faults.brokenOff',
  EAI_AGAIN: 'sources:faults.lookUpFailed',
  Z_BUF_ERROR: 'sources:faults.cutShort',
};
const LASTING_FAULTS: Record<string, MessageKey> = {
  ECONNREFUSED: 'sources:faults.refused',
  ENOTFOUND: 'sources:faults.unknownHost',
};

export interface Download {
  readonly url: URL;
  readonly path: string;
  readonly etag?: string | null;
  readonly mostMegabytes?: number;
  /** Awaited before each attempt, to keep to a rate limit. */
  readonly pace?: () => Promise<void>;
}

/** Null when the server says that nothing changed. */
export type Downloaded = { readonly etag: string | null } | null;

class BadStatus extends Error {
  readonly status: number;
  readonly retryAfter: string;

  constructor({ statusCode = 0, headers }: IncomingMessage, { secret }: Endpoint) {
    const said = String(headers.message ?? '');
    const reason = (secret ? said.replaceAll(secret.value, '…') : said).slice(0, 300);
    super(`HTTP ${statusCode}${reason && `: ${reason.replace(/\.$/, '')}`}`);
    this.status = statusCode;
    this.retryAfter = headers['retry-after'] ?? '';
  }
}

async function attempt(job: Download, endpoint: Endpoint, network: Network): Promise<Downloaded> {
  const { url, path, etag, mostMegabytes = MOST_SOURCE_MEGABYTES } = job;
  const headers = {
    'user-agent': 'Farwatch',
    'accept-encoding': 'gzip',
    ...(etag && { 'if-none-match': etag }),
  };
  const reply = await request(url, headers, endpoint, network);
  try {
    if (reply.statusCode === 304 && etag) return null;
    if (reply.statusCode !== 200) throw new BadStatus(reply, endpoint);
    if (Number(reply.headers['content-length']) > mostMegabytes * 1024 * 1024)
      throw tooLarge(mostMegabytes);
    const isPacked = reply.headers['content-encoding'] === 'gzip';
    const body = isPacked ? pipeline(reply, createGunzip(), () => {}) : reply;
    await saveStream(body, path, mostMegabytes);
    return { etag: reply.headers.etag ?? null };
  } finally {
    reply.destroy();
  }
}

function askedWaitMs(error: unknown, now: Date): number {
  const asked = error instanceof BadStatus ? error.retryAfter : '';
  return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now.getTime()) || 0;
}

/** Saves one reply to a file, and tries again, ever more slowly, after a fault that may pass. */
export async function download(
  job: Download,
  endpoint: Endpoint,
  network: Network,
  now: () => Date,
): Promise<Downloaded> {
  for (let count = 1; ; count++) {
    await job.pace?.();
    try {
      return await attempt(job, endpoint, network);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const code = codeOf(error);
      const isAnswer = error instanceof BadStatus;
      const key = isAnswer
        ? 'sources:faults.answered'
        : (PASSING_FAULTS[code] ?? LASTING_FAULTS[code] ?? 'sources:faults.other');
      const fault = say(key, { host: job.url.host, detail: messageOf(error) || code });
      const failure = (ending: MessageKey, values: MessageValues = {}): Refusal =>
        new Refusal('BAD_USER_INPUT', say(ending, { ...values, fault }), {
          status: isAnswer ? error.status : null,
        });
      if (!(isAnswer ? PASSING_STATUSES.has(error.status) : code in PASSING_FAULTS))
        throw failure('sources:gaveUp.atOnce');
      if (count === ATTEMPTS) throw failure('sources:gaveUp.afterTries', { count });
      const wait = Math.max(FIRST_WAIT_MS * 2 ** (count - 1), askedWaitMs(error, now()));
      if (wait > LONGEST_WAIT_MS)
        throw failure('sources:gaveUp.onLongWait', { count: Math.ceil(wait / 60_000) });
      await network.sleep(wait);
    }
  }
}
