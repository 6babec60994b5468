import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

// The benchmark drives the built command, as an operator would.

const COMMAND = fileURLToPath(new URL('../../../bin/farwatch.js', import.meta.url));
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export const ANALYST = { email: 'analyst@bench.example', password: 'a benchmark analyst' };

export interface Run {
  readonly output: string;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

export function farwatch(dataFolder: string, args: readonly string[], input?: string): Run {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, COMMAND, ...args, '--data-dir', dataFolder],
    {
      input,
      encoding: 'utf8',
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    },
  );
  // Exit code 2 is an import that rejected some records.
  if (status !== 0 && status !== 2)
    throw new Error(`farwatch ${args.join(' ')} failed: ${output[2]}`);
  const usage = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  return {
    output: output[1]?.trim() ?? '',
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: usage.maxRSS / 1024,
  };
}

/** A consumer in a customer's organisation, so that every search pays for entitlements. */
export function addAnalyst(dataFolder: string, organisation: string): void {
  const args = [
    'user',
    'add',
    ANALYST.email,
    '--role',
    'CNTNT',
    '--organisation',
    organisation,
    '--password-stdin',
  ];
  farwatch(dataFolder, args, ANALYST.password);
}

export function megabytesIn(folder: string): number {
  return (
    readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 2 ** 20
  );
}

export interface Server {
  readonly url: string;
  readonly startSeconds: number;
  /** Resident memory without mapped files. Known on Linux only. */
  megabytes(): number | null;
  ask(query: string, variables?: object): Promise<unknown>;
  stop(): Promise<void>;
}

export async function serve(dataFolder: string): Promise<Server> {
  const token = farwatch(dataFolder, ['token', 'create', ANALYST.email]).output;
  const started = performance.now();
  const child = spawn(
    process.execPath,
    [COMMAND, 'serve', '--port', '0', '--api-port', '0', '--data-dir', dataFolder],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  process.once('exit', () => child.kill());
  let url: string | undefined;
  for await (const line of createInterface(child.stdout)) {
    if ((url = /^Portal: (\S+)/.exec(line)?.[1])) break;
  }
  if (!url) throw new Error('The server did not start.');

  const ask: Server['ask'] = async (query, variables) => {
    const reply = await fetch(`${url}/api/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await reply.json()) as { data?: unknown; errors?: unknown };
    if (!data || errors)
      throw new Error(`${JSON.stringify(variables)} failed: ${JSON.stringify(errors)}`);
    return data;
  };
  await ask('{ federatedSearch(searchTerm: "first") { cves { totalCount } } }');
  return {
    url,
    startSeconds: (performance.now() - started) / 1000,
    megabytes() {
      if (process.platform !== 'linux') return null;
      return (
        Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) /
        1024
      );
    },
    ask,
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}
