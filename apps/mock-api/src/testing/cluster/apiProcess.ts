import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Hono } from 'hono';
import { createApp } from '../../http/app';
import { openInstallation, type Installation } from '../../installation';
import type { Claim } from '../../modules/sources/claims';
import { parseRanges } from '../../modules/sources/network/addressGuard';
import {
  bodyOf,
  bytesOf,
  MOST_HEADER_BYTES,
  opened,
  sealed,
  type Call,
  type Opening,
  type Order,
} from './envelope';

// One of the two API processes of a run. It opens each test's installation when told to, because a
// process for each test would spend most of the run starting.

interface Served {
  readonly installation: Installation;
  readonly app: Hono;
  readonly clock: { now: number };
  readonly claims: Claim[];
}

const served = new Map<string, Served>();

async function open({ folder, cluster, options, sources }: Opening): Promise<void> {
  const [clock, claims]: [Served['clock'], Claim[]] = [{ now: 0 }, []];
  const installation = await openInstallation(folder, { cluster, now: () => new Date(clock.now) });
  const app = createApp(installation, {
    ...options,
    sources: sources && {
      settings: { ...sources, allowedRanges: parseRanges(sources.allowedRanges) },
      start: (claim) => void claims.push(claim),
    },
  });
  served.set(folder, { installation, app, clock, claims });
}

async function close(folder: string): Promise<void> {
  await served.get(folder)?.installation.close();
  served.delete(folder);
}

/**
 * The app does not wait to note a session's or a token's use, but a test moves its clock at once. The
 * wait is bounded for a test that holds the write lock itself.
 */
async function writesEnded({ db }: Installation): Promise<void> {
  const turn = db.transaction().execute(async () => {});
  await Promise.race([turn.catch(() => {}), sleep(5000)]);
}

async function answer(call: Call, from: IncomingMessage, to: ServerResponse): Promise<void> {
  const one = served.get(call.folder);
  if (!one) throw new Error('The test server has been stopped.');
  const { installation, app, clock, claims } = one;
  clock.now = call.now;
  const left = new AbortController();
  to.once('close', () => to.writableFinished || left.abort());
  const init = {
    method: call.method,
    headers: call.headers,
    body: call.hasBody ? bodyOf(from.iterator({ destroyOnReturn: false })) : null,
    duplex: 'half',
    signal: left.signal,
  };
  const { remoteAddress } = call;
  const env = remoteAddress === undefined ? undefined : { incoming: { socket: { remoteAddress } } };
  const { status, headers, body } = await app.fetch(new Request(call.url, init), env);
  await writesEnded(installation);
  const outcome = { status, headers: [...headers], hasBody: !!body, claims: claims.splice(0) };
  to.writeHead(200, sealed(outcome)).flushHeaders();
  await pipeline(bytesOf(body), to).catch(() => to.destroy());
}

async function obey(from: IncomingMessage, to: ServerResponse): Promise<void> {
  const order = opened(from) as Order;
  if (order.kind === 'call') return answer(order, from, to);
  await (order.kind === 'open' ? open(order) : close(order.folder));
  to.end();
}

const server = createServer(
  { maxHeaderSize: MOST_HEADER_BYTES, keepAliveTimeout: 0 },
  (from, to) => {
    obey(from, to).catch((error: Error) => to.writeHead(500).end(error.stack));
  },
);
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
process.once('disconnect', () => process.exit());
