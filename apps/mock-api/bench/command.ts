import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { ConfigReply } from '@farwatch/api-client/contract';
import { graphqlClient, signIn, type Ask } from './client';
import { warmFileCache } from './fileCache';

// The benchmark drives the built command, as an operator would.

const COMMAND =
  process.env.FARWATCH_E2E_COMMAND ??
  fileURLToPath(new URL('../../../bin/farwatch.js', import.meta.url));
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

/** Leaves this process free to time requests meanwhile. */
export async function farwatchInBackground(
  dataFolder: string,
  args: readonly string[],
): Promise<string> {
  const all = [COMMAND, ...args, '--data-dir', dataFolder];
  return (await promisify(execFile)(process.execPath, all)).stdout;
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
  readonly cookie: string;
  /** Until a federated search has been answered, signing in included. */
  readonly startSeconds: number;
  /** Resident memory without mapped files. Known on Linux only. */
  megabytes(): number | null;
  readonly ask: Ask;
  stop(): Promise<void>;
}

function addressPrintedBy(output: NodeJS.ReadableStream): Promise<string | undefined> {
  return new Promise((resolve) => {
    createInterface(output)
      .on('close', () => resolve(undefined))
      .on('line', (line) => {
        const url = /^Portal: (\S+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
  });
}

async function signInToSample(url: string): Promise<string> {
  const { sampleAccounts } = (await (await fetch(`${url}/api/config`)).json()) as ConfigReply;
  const email = sampleAccounts.find(({ role }) => role === 'CNTNT')?.email ?? '';
  return signIn(url, { email }, 'sample');
}

/** Signs in as the analyst, or as the sample's consumer. */
export async function serve(dataFolder: string, { isSample = false } = {}): Promise<Server> {
  if (!isSample) warmFileCache(dataFolder);
  const started = performance.now();
  const args = ['serve', '--port', '0', '--api-port', '0', '--data-dir', dataFolder];
  const child = spawn(process.execPath, [COMMAND, ...args, ...(isSample ? ['--sample'] : [])]);
  const [exited, log] = [once(child, 'exit'), `${dataFolder}.log`];
  process.once('exit', () => child.kill());
  child.stderr.pipe(createWriteStream(log));
  const url = await addressPrintedBy(child.stdout);
  if (!url) throw new Error(`The server did not start. See ${log}.`);

  const cookie = await (isSample ? signInToSample(url) : signIn(url, ANALYST));
  const ask = graphqlClient(url, cookie);
  await ask('{ federatedSearch(searchTerm: "first") { cves { totalCount } } }');
  return {
    url,
    cookie,
    startSeconds: (performance.now() - started) / 1000,
    megabytes() {
      if (process.platform !== 'linux') return null;
      const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
      return Number(/RssAnon:\s*(\d+)/.exec(status)?.[1]) / 1024;
    },
    ask,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
