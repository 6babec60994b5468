import { Hono } from 'hono';
import { expect, it } from 'vitest';
import { z } from 'zod/mini';
import { readJson } from './readJson';

const echo = new Hono().post('/', async (http) => http.text(await readJson(http, z.string())));

it.each(['utf8', 'utf16le', 'latin1'] as const)('reads a body in %s', async (encoding) => {
  const reply = await echo.request('/', { method: 'POST', body: Buffer.from('"café"', encoding) });
  expect(await reply.text()).toBe('café');
});

it('refuses a body in another code page', async () => {
  const body = Buffer.from('"\xdf\xed\xe4\xe5\xea\xf1"', 'latin1');
  const app = new Hono().route('/', echo).onError((error, http) => http.text(error.message));
  const reply = await app.request('/', { method: 'POST', body });
  expect(await reply.text()).toMatch(/save it as UTF-8/);
});
