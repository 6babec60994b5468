import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CommandRun, serving } from '../testing/builtCommand';

const EMAIL = 'ada@vendor.example';

it('gives links to the port that the system chose, in its output and in mail', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'farwatch-serve-'));
  const server = await serving(folder);
  onTestFinished(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  expect(new URL(server.url).port).not.toBe('0');
  const [, address] = await server.printed('stdout', /^(\S+)\/setup\//m);
  expect(address).toBe(server.url);

  const args = ['user', 'add', EMAIL, '--role', 'GLBADM', '--password-stdin'];
  await new CommandRun(folder, args, {}, 'lantern over the quay').ended;
  const body = JSON.stringify({ email: EMAIL });
  await fetch(`${server.url}/api/user/reset/password`, { method: 'POST', body });
  const mail = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.eml'))
      .map((path) => readFileSync(join(folder, path), 'utf8').replace(/=\r?\n/g, ''))
      .join('');
  await vi.waitFor(() => expect(mail()).toContain(`${server.url}/reset/password`), 20_000);
});
