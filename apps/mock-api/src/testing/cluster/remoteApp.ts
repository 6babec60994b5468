import { Agent, request as post, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { HttpBindings } from '@hono/node-server';
import type { ClusterUrls } from '../../cluster/urls';
import type { AppOptions } from '../../http/app';
import {
  bodyOf,
  bytesOf,
  MOST_HEADER_BYTES,
  opened,
  sealed,
  type Order,
  type Outcome,
} from './envelope';

function send(port: number, order: Order, request?: Request): Promise<IncomingMessage> {
  // The app may leave a body unread, so the server must not close the connection, nor we reuse it.
  const agent = new Agent({ keepAlive: true });
  return new Promise((resolve, reject) => {
    const outgoing = post({
      ...{ host: '127.0.0.1', port, method: 'POST', agent, signal: request?.signal },
      headers: sealed(order),
      maxHeaderSize: MOST_HEADER_BYTES,
    });
    outgoing.on('error', reject).on('response', (reply) => {
      reply.once('close', () => agent.destroy());
      if (reply.statusCode === 200) resolve(reply);
      else text(reply).then((stack) => reject(new Error(stack)), reject);
    });
    if (!request?.body) return void outgoing.end();
    bytesOf(request.body)
      .on('error', (error) => outgoing.destroy(error))
      .pipe(outgoing);
  });
}

/** One installation's app in each of the API processes, which take its requests in turn. */
export class RemoteApp {
  private callCount = 0;

  constructor(
    private readonly ports: readonly number[],
    private readonly folder: string,
    private readonly clock: { readonly now: Date },
    private readonly options: AppOptions,
  ) {}

  open(cluster: ClusterUrls): Promise<void> {
    const { sources: host, ...options } = this.options;
    const sources = host && {
      ...host.settings,
      allowedRanges: host.settings.allowedRanges
        .map(([from, bits]) => `${from.toString()}/${bits}`)
        .join(),
    };
    // It throws on an option that cannot reach another process, which JSON would drop unnoticed.
    structuredClone(options);
    return this.tellAll({ kind: 'open', folder: this.folder, cluster, options, sources });
  }

  close(): Promise<void> {
    return this.tellAll({ kind: 'close', folder: this.folder });
  }

  readonly fetch = async (request: Request, env?: Partial<HttpBindings>): Promise<Response> => {
    const port = this.ports[this.callCount++ % this.ports.length] ?? 0;
    const call: Order = {
      kind: 'call',
      folder: this.folder,
      now: this.clock.now.getTime(),
      url: request.url,
      method: request.method,
      headers: [...request.headers],
      hasBody: request.body !== null,
      remoteAddress: env?.incoming?.socket.remoteAddress,
    };
    const reply = await send(port, call, request);
    const { status, headers, hasBody, claims } = opened(reply) as Outcome;
    for (const claim of claims) this.options.sources?.start(claim);
    if (!hasBody) reply.resume();
    return new Response(hasBody ? bodyOf(reply) : null, { status, headers });
  };

  private async tellAll(order: Order): Promise<void> {
    await Promise.all(this.ports.map(async (port) => (await send(port, order)).resume()));
  }
}
