import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Hono } from 'hono';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { addressOf, close, listen } from '../cli/listening';
import { readConfig } from '../config';
import { PASSWORD, PASSWORD_HASH } from '../modules/session/testing';
import { report } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { createPortalApp } from './app';

const HOST = '127.0.0.1';
const folder = mkdtempSync(join(tmpdir(), 'farwatch-portal-'));
const sockets = [];

async function served(app) {
  sockets.push(await listen(app, HOST, 0, '--port'));
  return addressOf(HOST, sockets.at(-1));
}
const portalBefore = (backend) => served(createPortalApp(readConfig({}), folder, backend));

let backend, portal, email;
beforeAll(async () => {
  writeFileSync(join(folder, 'index.html'), '<title>Portal</title>');
  backend = await TestServer.start();
  await backend.store([report('Event', { iocs: ['a.example'] })]);
  ({ email } = await backend.caller());
  await backend.installation.db
    .updateTable('users')
    .set({ password_hash: PASSWORD_HASH })
    .execute();
  portal = await portalBefore(await served(backend.app));
});
afterAll(async () => {
  await Promise.all(sockets.map(close));
  await backend.stop();
  rmSync(folder, { recursive: true });
});

const signIn = (origin) =>
  fetch(`${portal}/api/auth/login`, {
    method: 'POST',
    headers: { origin },
    body: JSON.stringify({ email, password: PASSWORD }),
  });

it("serves its own pages, and the backend's data under the backend's cookie", async () => {
  expect(await (await fetch(`${portal}/search`)).text()).toBe('<title>Portal</title>');
  expect((await fetch(`${portal}/api/user/detail`)).status).toBe(401);
  const cookie = (await signIn(portal)).headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const init = { method: 'POST', headers: { cookie }, body: 'a.example' };
  expect(await (await fetch(`${portal}/api/ioc/download?format=csv`, init)).text()).toContain(
    'Event',
  );
  expect(await (await fetch(`${portal}/taxii2/`, { headers: { cookie } })).json()).toMatchObject({
    api_roots: ['/taxii2/intel/'],
  });
});

it('leaves the backend able to refuse another site', async () => {
  expect((await signIn('https://other.example')).status).toBe(403);
});

it('hands a redirect to the browser', async () => {
  const reply = await fetch(`${portal}/api/alerts/unsubscribe/x`, { redirect: 'manual' });
  expect([reply.status, reply.headers.get('location')]).toEqual([
    302,
    expect.stringMatching(/^\/.*\/x$/),
  ]);
});

it("keeps the backend's base path, names the client, and streams a reply as it comes", async () => {
  let stream;
  const events = new Hono().get('/base/api/events', (http) => {
    const body = new ReadableStream({ start: (controller) => (stream = controller) });
    stream.enqueue(Buffer.from(http.req.header('x-forwarded-for')));
    return http.body(body, 200, { 'content-type': 'text/event-stream' });
  });
  const reply = await fetch(`${await portalBefore(`${await served(events)}/base`)}/api/events`, {
    headers: { 'x-forwarded-for': '203.0.113.9' },
  });
  const { value } = await reply.body.getReader().read();
  stream.close();
  expect(Buffer.from(value).toString()).toBe(`203.0.113.9, ${HOST}`);
});

it('answers 502 in the shape of the contract while the backend is down', async () => {
  const logged = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const orphan = await portalBefore(await served(new Hono()));
  await close(sockets.splice(-2, 1)[0]);
  const reply = await fetch(`${orphan}/api/config`);
  expect([reply.status, (await reply.json()).code]).toEqual([502, 'BAD_GATEWAY']);
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('ECONNREFUSED'));
});
