import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { tablesIn } from '../backup/testing/contents';
import { CommandRun, serving } from '../testing/builtCommand';

const EMAIL = 'ada@vendor.example';
const PASSWORD = 'lantern over the quay';
const PATIENT = { FARWATCH_SHUTDOWN_SECONDS: '600' };
const folder = mkdtempSync(join(tmpdir(), 'farwatch-shutdown-'));

beforeAll(async () => {
  const args = ['user', 'add', EMAIL, '--role', 'GLBADM', '--password-stdin'];
  expect((await new CommandRun(folder, args, {}, PASSWORD).ended).status).toBe(0);
});
afterAll(() => rmSync(folder, { recursive: true }));

async function started(env) {
  const server = await serving(folder, env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** A sign-in whose headers the server has, and whose body it waits for. */
async function halfSent(url: string) {
  const body = JSON.stringify({ email: EMAIL, password: PASSWORD });
  const headers = { expect: '100-continue', 'content-length': body.length };
  const sending = request(`${url}/api/auth/login`, { method: 'POST', headers });
  await once(sending, 'continue');
  return { sending, body };
}

const logOf = ({ stderr }) =>
  stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);

it('finishes the request and the mail under way, takes no more, and exits with 0', async () => {
  let onData;
  const arriving = new Promise((resolve) => {
    onData = (stream, _session, accept) => stream.resume().on('end', () => resolve(accept));
  });
  const smtp = new SMTPServer({
    authOptional: true,
    hideSTARTTLS: true,
    disableReverseLookup: true,
    onData,
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => smtp.close());
  const FARWATCH_SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
  const server = await started({ ...PATIENT, FARWATCH_SMTP_URL });
  const body = JSON.stringify({ email: EMAIL });
  await fetch(`${server.url}/api/user/reset/password`, { method: 'POST', body });
  const acceptMail = await arriving;
  // A connection that sends nothing, as browsers keep them, must not hold the server.
  const dial = () =>
    once(
      connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {}),
      'connect',
    ).then(
      () => 'accepted',
      ({ code }) => code,
    );
  expect(await dial()).toBe('accepted');
  const signIn = await halfSent(server.url);

  server.child.kill('SIGTERM');
  await server.printed('stderr', /"Stopping"/);
  server.child.kill('SIGINT');
  await expect.poll(dial, { timeout: 30_000 }).toBe('ECONNREFUSED');
  const [reply] = await once(signIn.sending.end(signIn.body), 'response');
  expect([reply.statusCode, reply.headers.connection]).toEqual([204, 'close']);
  acceptMail();

  const ending = await server.ended;
  expect(ending.status).toBe(0);
  expect(logOf(ending)).toEqual(['Ready', 'Request', 'Stopping', 'Request', 'Stopped']);
  expect(JSON.parse(tablesIn(folder).outbox[0])).toMatchObject({ state: 'sent', attempts: 1 });
});

it('cuts a request off at the time limit', async () => {
  const server = await started({ FARWATCH_SHUTDOWN_SECONDS: '1' });
  const cut = once((await halfSent(server.url)).sending, 'error');
  const ending = await server.stop('SIGINT');
  expect(ending.status).toBe(0);
  expect(logOf(ending).at(-1)).toMatch(/time limit/);
  expect((await cut)[0].code).toBe('ECONNRESET');
});

it('serves on while nobody reads its log, and when the reader has gone', async () => {
  const FARWATCH_METRICS_TOKEN = 'the-token-of-the-scraper';
  const server = await started({ ...PATIENT, FARWATCH_METRICS_TOKEN });
  const call = async (path, headers) => (await fetch(server.url + path, { headers })).text();
  server.child.stderr.pause();
  // More than a pipe holds.
  for (let count = 0; count < 600; count++)
    await call('/api/none', { 'x-request-id': 'x'.repeat(128) });
  server.child.stderr.destroy();
  await call('/api/none');
  expect(await call('/metrics', { authorization: `Bearer ${FARWATCH_METRICS_TOKEN}` })).toContain(
    'code="NOT_FOUND"} 601',
  );
  expect((await server.stop()).status).toBe(0);
});
