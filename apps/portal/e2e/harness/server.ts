import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startSourceMock } from './sourceMock';

/** The built `farwatch` command. */
export const COMMAND =
  process.env.FARWATCH_E2E_COMMAND ??
  fileURLToPath(new URL('../../../../bin/farwatch.js', import.meta.url));

export interface Server {
  readonly url: string;
  readonly dataDir: string;
  readonly sourceMockUrl: string;
  /** What it has printed so far, errors aside. */
  output(): string;
  stop(): Promise<void>;
}

export interface ServerOptions {
  readonly hasSample?: boolean;
}

async function isHealthy(url: string): Promise<boolean> {
  return (await fetch(`${url}/api/health`).catch(() => null))?.ok === true;
}

let sampleFolder: string | undefined;

/** Loaded once for each worker, since a copy takes a fraction of the time. */
function loadedSample(): string {
  if (sampleFolder) return sampleFolder;
  const folder = mkdtempSync(join(tmpdir(), 'farwatch-e2e-sample-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, [COMMAND, 'sample', 'load', '--data-dir', folder]);
  return (sampleFolder = folder);
}

/** Serves a new data folder, by default with the sample, on ports that are free. */
export async function startServer({ hasSample = true }: ServerOptions = {}): Promise<Server> {
  const dataDir = await mkdtemp(join(tmpdir(), 'farwatch-e2e-'));
  if (hasSample) await cp(loadedSample(), dataDir, { recursive: true });
  const sourceMock = await startSourceMock();
  const child = spawn(
    process.execPath,
    [COMMAND, 'serve', ...(hasSample ? ['--sample'] : []), '--port', '0', '--api-port', '0'],
    {
      env: {
        FARWATCH_LOG_LEVEL: 'error',
        ...process.env,
        ...sourceMock.env,
        FARWATCH_DATA_DIR: dataDir,
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += String(chunk)));
  const exited = once(child, 'exit');
  const kill = (): void => void child.kill();
  process.once('exit', kill);
  const stop = async (): Promise<void> => {
    process.off('exit', kill);
    kill();
    await exited;
    await rm(dataDir, { recursive: true, force: true });
  };

  const url = (): string => /^Portal: (\S+)/m.exec(printed)?.[1] ?? '';
  // The way to sign in is the last thing that it prints.
  while (!/sign in|\/setup\//.test(printed) || !(await isHealthy(url()))) {
    if (child.exitCode !== null || child.signalCode !== null) {
      await stop();
      throw new Error('`farwatch serve` ended before it was ready. Its own message is above.');
    }
    await sleep(100);
  }
  return { url: url(), dataDir, sourceMockUrl: sourceMock.url, output: () => printed, stop };
}
