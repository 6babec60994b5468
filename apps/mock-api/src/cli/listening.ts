import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { untranslated } from '../i18n/message';
import { Refusal } from '../refusal';

interface UnderWay {
  readonly replies: Set<ServerResponse>;
  /** A handler goes on when its client has hung up, and still needs the database. */
  readonly handlers: Set<Promise<Response>>;
}

const underWay = new WeakMap<Server, UnderWay>();

export async function listen(app: Hono, host: string, port: number, flag: string): Promise<Server> {
  const replies = new Set<ServerResponse>();
  const handlers = new Set<Promise<Response>>();
  const server = createServer(
    getRequestListener((request, bindings) => {
      const handler = Promise.resolve(app.fetch(request, bindings));
      handlers.add(handler);
      return handler.finally(() => handlers.delete(handler));
    }),
  );
  underWay.set(server, { replies, handlers });
  server.prependListener('request', (_request, reply) => {
    // A client that keeps one connection busy must not keep a stopping server alive.
    if (!server.listening) reply.setHeader('connection', 'close');
    replies.add(reply.once('close', () => replies.delete(reply)));
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause =
      error.code === 'EADDRINUSE' ? `it is in use. Choose another with ${flag}.` : error.message;
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`Cannot listen on ${host} port ${port}: ${cause}`),
    );
  });
  return server;
}

export function addressOf(host: string, at: Server | number): string {
  const port = typeof at === 'number' ? at : (at.address() as AddressInfo).port;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Takes no more connections, and waits for the requests under way. */
export async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const { replies = [], handlers = [] } = underWay.get(server) ?? {};
  for (const reply of replies) if (!reply.headersSent) reply.setHeader('connection', 'close');
  // A set's iterator also meets what is added meanwhile, on a connection that was open already.
  const drained = async (): Promise<void> => {
    for (const reply of replies) await new Promise((resolve) => reply.once('close', resolve));
  };
  await Promise.race([closed, drained()]);
  // Browsers hold connections open on which they have sent nothing.
  server.closeAllConnections();
  await closed;
  await Promise.allSettled(handlers);
}
