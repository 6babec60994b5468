import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from '../../../scripts/run.js';
import { STORY_TIME } from '../src/storyTime';

const COMMAND = process.env.FARWATCH_E2E_COMMAND ?? join(ROOT, 'bin/farwatch.js');
const FIXED_WORLD = new URL('./fixedWorld.js', import.meta.url).href;

/** Runs the built product on a new sample, with a fixed clock and seed, while `use` runs. */
export async function withSampleServer(use: (url: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'farwatch-recording-'));
  const options = ['--sample', '--port', '0', '--api-port', '0', '--data-dir', folder];
  const server = spawn(process.execPath, ['--import', FIXED_WORLD, COMMAND, 'serve', ...options], {
    // None of the operator's own settings may show in a story.
    env: {
      STORY_TIME,
      TZ: 'UTC',
      FARWATCH_LOG_LEVEL: 'error',
      FARWATCH_PORTAL_DIR: process.env.FARWATCH_PORTAL_DIR,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /^Portal: (\S+)/.exec(line)?.[1];
      if (url) return await use(url);
    }
    throw new Error('`farwatch serve` ended before it was ready. Its own message is above.');
  } finally {
    server.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}
