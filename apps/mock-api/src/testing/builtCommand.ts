import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

// `npm test` builds the command first.
const COMMAND =
  process.env.FARWATCH_E2E_COMMAND ?? join(import.meta.dirname, '../../../../bin/farwatch.js');

export interface Ending {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** One run of the real `farwatch` command. */
export class CommandRun {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  stdout = '';
  stderr = '';

  constructor(folder: string, args: readonly string[], env: NodeJS.ProcessEnv = {}, input = '') {
    this.child = spawn(process.execPath, [COMMAND, ...args, '--data-dir', folder], {
      env: { ...process.env, ...env },
    });
    for (const name of ['stdout', 'stderr'] as const)
      this.child[name].setEncoding('utf8').on('data', (text: string) => (this[name] += text));
    this.child.stdin.on('error', () => {}).end(input);
    this.ended = once(this.child, 'close').then(() => ({
      status: this.child.exitCode,
      stdout: this.stdout,
      stderr: this.stderr,
    }));
  }

  /** Waits until the output matches. */
  async printed(name: 'stdout' | 'stderr', pattern: RegExp): Promise<RegExpExecArray> {
    for (let ending: unknown; ;) {
      const found = pattern.exec(this[name]);
      if (found) return found;
      if (ending) throw new Error(`It ended without printing ${pattern}:\n${this.stderr}`);
      ending = await Promise.race([this.ended, once(this.child[name], 'data').then(() => null)]);
    }
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Ending> {
    this.child.kill(signal);
    return this.ended;
  }
}

export function farwatch(folder: string, ...args: string[]): Promise<Ending> {
  return new CommandRun(folder, args).ended;
}

export async function serving(
  folder: string,
  env: NodeJS.ProcessEnv = {},
): Promise<CommandRun & { readonly url: string }> {
  const run = new CommandRun(folder, ['serve', '--port', '0', '--api-port', '0'], env);
  const [, url = ''] = await run.printed('stdout', /^Portal: (\S+).*\n/m);
  return Object.assign(run, { url });
}
