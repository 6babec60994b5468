import { lookup } from 'node:dns/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../../../i18n/message';
import { Refusal } from '../../../refusal';
import { checkLiteralHost, guardedLookup, type Range, type Resolve } from './addressGuard';

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** What a fetch takes from the machine. Tests replace it. */
export interface Network {
  readonly resolve: Resolve;
  readonly sleep: (ms: number) => Promise<void>;
  /** How long a server may say nothing. */
  readonly silenceMs: number;
  /** How long one download may take in all. */
  readonly deadlineMs: number;
}

export const REAL_NETWORK: Network = {
  resolve: (host) => lookup(host, { all: true }),
  sleep,
  silenceMs: 120_000,
  deadlineMs: 30 * 60_000,
};

export interface Endpoint {
  readonly url: URL;
  /** The operator named it, so its own origin may be private. */
  readonly isTrusted: boolean;
  readonly allowedRanges: readonly Range[];
  /** Sent to the origin of `url` alone. */
  readonly secret: { readonly header: string; readonly value: string } | null;
}

function send(
  url: URL,
  headers: Record<string, string>,
  { url: home, isTrusted, allowedRanges, secret }: Endpoint,
  network: Network,
): Promise<IncomingMessage> {
  const isHome = url.origin === home.origin;
  const isGuarded = !(isHome && isTrusted);
  if (isGuarded) checkLiteralHost(url, allowedRanges);
  return new Promise((resolve, reject) => {
    let reply: IncomingMessage | undefined;
    const request = (url.protocol === 'https:' ? https : http).get(url, {
      // A pooled socket would have skipped the guard.
      agent: false,
      lookup: isGuarded ? guardedLookup(network.resolve, allowedRanges) : undefined,
      headers: { ...headers, ...(isHome && secret && { [secret.header]: secret.value }) },
      timeout: network.silenceMs,
    });
    const timeOut = (): void =>
      void (reply ?? request).destroy(Object.assign(new Error('timed out'), { code: 'ETIMEDOUT' }));
    const deadline = setTimeout(timeOut, network.deadlineMs).unref();
    request.on('timeout', timeOut).on('error', reject);
    request.on('close', () => clearTimeout(deadline));
    request.on('response', (response) => resolve((reply = response)));
  });
}

/** A GET that follows redirects, with the guard on every hop. */
export async function request(
  start: URL,
  headers: Record<string, string>,
  endpoint: Endpoint,
  network: Network,
): Promise<IncomingMessage> {
  let url = start;
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const reply = await send(url, headers, endpoint, network);
    const { location } = reply.headers;
    if (!REDIRECTS.has(reply.statusCode ?? 0) || !location) return reply;
    reply.destroy();
    const next = URL.canParse(location, url.href) ? new URL(location, url) : null;
    if (!next || !['https:', url.protocol].includes(next.protocol))
      throw new Refusal('BAD_USER_INPUT', say('sources:redirectsToHttp', { host: url.host }));
    url = next;
  }
  throw new Refusal(
    'BAD_USER_INPUT',
    say('sources:redirectsTooOften', { host: start.host, count: MOST_REDIRECTS }),
  );
}
