import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { mockNvd, NVD_KEY, nvdRecord } from '../modules/sources/testing/mockNvd';
import { MockServer } from '../modules/sources/testing/mockServer';

// These run the built command: `npm test` builds it first.
const COMMAND = join(import.meta.dirname, '../../../../bin/farwatch.js');
const folder = mkdtempSync(join(tmpdir(), 'farwatch-cli-'));
const mock = await MockServer.start();
const env = { ...mock.environment, FARWATCH_DATA_DIR: folder, FARWATCH_NVD_API_KEY: NVD_KEY };
afterAll(async () => {
  await mock.stop();
  rmSync(folder, { recursive: true });
});

function sync(...names) {
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(process.execPath, [COMMAND, 'sync', ...names], { env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
  return Object.assign(ended, { child });
}

it('names the sources when it is given an unknown one', async () => {
  const { code, err } = await sync('nvd', 'nope');
  expect([code, mock.asked]).toEqual([1, []]);
  expect(err).toContain('nvd, kev, epss, attack, galaxy');
});

it('lets one process run a source, and goes on after that process is killed', async () => {
  const nvd = mockNvd([nvdRecord(1), nvdRecord(2), nvdRecord(3)], () => new Date(), 2);
  mock.answer = (...call) => mock.asked.length === 1 && nvd(...call);
  const first = sync('nvd');
  await vi.waitFor(() => expect(mock.asked).toHaveLength(2), { timeout: 50_000 });
  expect(await sync('nvd')).toMatchObject({ code: 1, err: expect.stringContaining('is running') });
  first.child.kill('SIGKILL');
  await first;

  mock.answer = (asked, response) =>
    asked.url.pathname === '/nvd' ? nvd(asked, response) : response.writeHead(404).end();
  const { code, out, err } = await sync('nvd', 'kev');
  expect(out).toContain('nvd: 1 added, 0 updated, 0 unchanged, 0 rejected');
  expect(err).toMatch(/error: kev: \S+ answered HTTP 404/);
  expect(code).toBe(2);
}, 180_000);
