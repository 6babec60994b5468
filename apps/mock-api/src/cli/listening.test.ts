import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Hono } from 'hono';
import { expect, it } from 'vitest';
import { addressOf, close, listen } from './listening';

it('stops only once the work of a client that hung up has ended', async () => {
  const events: string[] = [];
  const client = new AbortController();
  const app = new Hono().get('/', async (context) => {
    const serverClosed = once(server, 'close');
    client.abort();
    await serverClosed;
    await nextTurn();
    events.push('handled');
    return context.text('');
  });
  const server = await listen(app, '127.0.0.1', 0, '--port');
  await expect(fetch(addressOf('127.0.0.1', server), { signal: client.signal })).rejects.toThrow();

  await close(server);
  events.push('stopped');
  expect(events).toEqual(['handled', 'stopped']);
});
