import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { untranslated } from '../i18n/message';
import { Refusal } from '../refusal';

const SHUTDOWN_GRACE_MS = 3000;

export async function listen(app: Hono, host: string, port: number, flag: string): Promise<Server> {
  const server = createServer(getRequestListener(app.fetch));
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

export async function close(server: Server): Promise<void> {
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
  await once(server.close(), 'close');
}

export function untilStopped(): Promise<unknown> {
  return Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
}
