import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readServerSettings } from '../cli/serverSettings';
import { readConfig } from '../config';
import { createApp } from '../http/app';
import { openInstallation } from '../installation';
import { startJobs } from '../jobs';
import { addUser } from '../modules/accounts/users';
import { createToken } from '../modules/tokens/tokens';
import { queueForIndexing } from '../search/indexQueue';
import { settle } from '../settle';
import { describeError } from './describeError';
import { log } from './log';
import { createMetrics } from './metrics';

const SCRAPER = 'the-token-of-the-scraper';
const config = readConfig({});
let folder, installation, metrics, app, stopping, token, user, written;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'farwatch-monitoring-'));
  installation = await openInstallation(folder, { isBulkLoad: true });
  await settle(installation);
  const { db, now } = installation;
  await addUser(db, { email: 'ada@vendor.example', role: 'GLBADM' }, now());
  user = await db.selectFrom('users').selectAll().executeTakeFirstOrThrow();
  token = await createToken(db, user.id, now());
  [metrics, stopping] = [createMetrics(db, SCRAPER), new AbortController()];
  app = createApp(installation, { config, metrics, stopping: stopping.signal });
  log.level = 'info';
  written = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(async () => {
  vi.restoreAllMocks();
  await installation.close();
  rmSync(folder, { recursive: true });
});

const lines = () => written.mock.calls.map(([line]) => JSON.parse(line));
const call = (path, { body, ...headers } = {}) =>
  app.request(path, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
  });
const ask = (query, headers = {}) => call('/api/graphql', { body: { query }, ...headers });
const breakSearch = () =>
  vi.spyOn(installation.engine, 'search').mockRejectedValue(new Error('Choked on "hush"'));
const scrape = async () => (await call('/metrics', { authorization: `Bearer ${SCRAPER}` })).text();

describe('the log', () => {
  it('has a line for each request, with the id that the reply carries', async () => {
    const reply = await ask('query Mine { a: reports { totalCount } b: reports { totalCount } }');
    expect(lines()).toEqual([
      {
        level: 'info',
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        pid: process.pid,
        hostname: expect.any(String),
        msg: 'Request',
        requestId: reply.headers.get('x-request-id'),
        userId: user.public_id,
        method: 'POST',
        route: '/api/graphql',
        operations: ['reports'],
        status: 200,
        ms: expect.any(Number),
      },
    ]);
  });

  it("takes a caller's id only when it is sane", async () => {
    const idFor = async (id) =>
      (await call('/api/nothing', { 'x-request-id': id })).headers.get('x-request-id');
    expect(await idFor('Root=1-67891233-abcdef')).toBe('Root=1-67891233-abcdef');
    for (const id of ['', 'two words', '"}', 'x'.repeat(129)])
      expect(await idFor(id)).toMatch(/^[0-9a-f-]{36}$/);
  });

  it('holds nothing that a user sent', async () => {
    await ask('query hush { hush: reports(searchTerm: "hush (") { totalCount } }');
    await ask('{ hush }');
    await call('/api/alerts/unsubscribe/hush', { body: {}, cookie: 'session=hush' });
    await call('/api/export/reports.csv?q=hush', { 'user-agent': 'hush' });
    await call('/api/hush', { authorization: 'Bearer hush' });
    await call('/api/auth/login', { body: { email: 'hush@vendor.example', password: 'hush' } });
    expect(lines().map(({ route, code }) => [route, code])).toEqual([
      ['/api/graphql', 'INVALID_QUERY'],
      ['/api/graphql', undefined],
      ['/api/alerts/unsubscribe/:token', 'NOT_FOUND'],
      ['/api/export/reports.csv', undefined],
      ['/api/*', 'NOT_FOUND'],
      ['/api/auth/login', 'INVALID_CREDENTIALS'],
    ]);
    expect(JSON.stringify(lines())).not.toMatch(new RegExp(`hush|${token}|ada@`));
  });

  it("gives a fault its request's id, in the reply and in every line", async () => {
    breakSearch();
    const [rest, graphql] = await Promise.all([
      call('/api/export/reports.csv', { 'x-request-id': 'one' }),
      ask('{ reports(searchTerm: "hush") { totalCount } }', { 'x-request-id': 'two' }),
    ]);
    const code = 'INTERNAL_SERVER_ERROR';
    expect(await rest.json()).toEqual({ code, reference: 'one', message: expect.any(String) });
    expect((await graphql.json()).errors).toMatchObject([
      { message: 'Unexpected error.', extensions: { code, reference: 'two' } },
    ]);
    for (const id of ['one', 'two'])
      expect(lines().filter(({ requestId }) => requestId === id)).toMatchObject([
        { level: 'error', err: { message: 'Choked on "…"', stack: expect.any(Array) } },
        { msg: 'Request', code },
      ]);
    expect(JSON.stringify(lines())).not.toContain('hush');
  });

  it("leaves out what an error's message quotes, and what hangs on it", () => {
    const cause = new Error("can't reach smtp://me:hush@mail.example:25/hush?key=hush for 'hush'");
    const error = Object.assign(new Error('Bad "hush\n    at hush"', { cause }), { sql: 'hush' });
    expect(describeError(error).cause.message).toBe(`can't reach smtp://mail.example:25 for "…"`);
    expect(JSON.stringify(describeError(error))).not.toContain('hush');
  });

  it('is quiet on a terminal, and refuses settings that make no sense', () => {
    expect([true, false].map((is) => readServerSettings({}, is).logLevel)).toEqual([
      'warn',
      'info',
    ]);
    expect(readServerSettings({ FARWATCH_LOG_LEVEL: 'DEBUG' }, true).logLevel).toBe('debug');
    for (const name of ['LOG_LEVEL', 'METRICS_TOKEN', 'SHUTDOWN_SECONDS'])
      expect(() => readServerSettings({ [`FARWATCH_${name}`]: '0' }, false)).toThrow(name);
  });
});

describe('health', () => {
  const health = async () => {
    const [ready, live] = [await app.request('/api/health'), await app.request('/api/health/live')];
    return [ready.status, (await ready.json()).failing, live.status];
  };

  it('names what is not ready, while the process counts as alive', async () => {
    expect(await health()).toEqual([200, undefined, 200]);
    expect(lines()).toEqual([]);
    const broken = breakSearch();
    expect(await health()).toEqual([503, ['search'], 200]);
    broken.mockRestore();
    expect(await health()).toEqual([200, undefined, 200]);
    await installation.db.schema.dropTable('settings').execute();
    expect(await health()).toEqual([503, ['database'], 200]);
    stopping.abort();
    expect(await health()).toEqual([503, ['shutdown'], 200]);
  });
});

describe('metrics', () => {
  it('are for the holder of their own token alone', async () => {
    for (const authorization of ['', `Bearer ${token}`, `Bearer ${SCRAPER}x`])
      expect((await call('/metrics', { authorization })).status).toBe(401);
    expect((await createApp(installation, { config }).request('/metrics')).status).toBe(404);
  });

  it('count requests under labels that no caller chooses, and show the queues', async () => {
    for (const name of ['hush1', 'hush2']) {
      await ask(`query ${name} { ${name}: reports { totalCount } }`);
      await call(`/api/reports/${name}/file`);
    }
    await ask('{ reports { totalCount } cves { totalCount } }');
    await queueForIndexing(installation.db, 'reports', [1, 2, 3]);
    await call('/api/user/reset/password', { body: { email: user.email } });
    const text = await scrape();
    for (const line of [
      'farwatch_requests_total{method="POST",route="/api/graphql",operation="reports",status="200",code=""} 2',
      'farwatch_requests_total{method="GET",route="/api/reports/:id/file",operation="",status="403",code="OUTSIDE_SUBSCRIPTION"} 2',
      'farwatch_request_duration_seconds_count{route="/api/graphql",operation="several"} 1',
      'farwatch_index_queue{collection="reports"} 3',
      'farwatch_outbox{state="queued"} 1',
    ])
      expect(text.split('\n')).toContain(line);
    expect(text).toMatch(/^process_resident_memory_bytes \d+/m);
    expect(text).not.toContain('hush');
  });

  it('count the runs of jobs, and are served when a table cannot be read', async () => {
    await installation.db.schema.dropTable('outbox').execute();
    await startJobs(installation, config, metrics)();
    const text = await scrape();
    expect(text).toContain('farwatch_job_runs_total{name="deliverMail",outcome="failed"} 1');
    expect(text).toContain('farwatch_job_runs_total{name="pruneAlerts",outcome="done"} 1');
    expect(text).toMatch(/farwatch_outbox\{state="queued"\} NaN/i);
    expect(lines()).toContainEqual(expect.objectContaining({ level: 'error', job: 'deliverMail' }));
  });
});
