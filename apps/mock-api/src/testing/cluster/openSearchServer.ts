import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOpenSearch } from './openSearchInstall';
import { unprivilegedUserFor } from './unprivilegedUser';

const START_LIMIT_MS = 600_000;
const KEPT_OUTPUT = 4000;

export interface OpenSearchOptions {
  /** Kept after `stop`. Without it the indexes are temporary. Root must name one that `nobody` can reach. */
  readonly dataFolder?: string;
  readonly heapMb?: number;
  /** Leaves out Java's slower compiler, whose work a few minutes of tests never repay. */
  readonly isShortLived?: boolean;
}

export interface OpenSearchServer {
  readonly url: string;
  stop(): Promise<void>;
}

function writeConfig(home: string, folder: string, data: string, options: OpenSearchOptions): void {
  const { heapMb = 1024, isShortLived = false } = options;
  const config = join(folder, 'config');
  cpSync(join(home, 'config'), config, { recursive: true });
  // These options name files in OpenSearch's own folder, which may be read-only.
  const kept = readFileSync(join(config, 'jvm.options'), 'utf8')
    .split('\n')
    .filter((line) => !/^-Xm[sx]|logs\/|HeapDump/.test(line));
  const own = [`-Xms${heapMb}m`, `-Xmx${heapMb}m`, '-XX:-AlwaysPreTouch'];
  if (isShortLived) own.push('-XX:TieredStopAtLevel=1');
  writeFileSync(join(config, 'jvm.options'), [...kept, ...own].join('\n'));
  const settings = {
    'discovery.type': 'single-node',
    'network.host': '127.0.0.1',
    'http.port': 0,
    'transport.port': 0,
    'node.portsfile': true,
    'path.data': data,
    'path.logs': join(folder, 'logs'),
    'cluster.routing.allocation.disk.threshold_enabled': false,
    ...(existsSync(join(home, 'plugins/opensearch-security')) && {
      'plugins.security.disabled': true,
    }),
  };
  const lines = Object.entries(settings).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  writeFileSync(join(config, 'opensearch.yml'), lines.join('\n'));
}

async function urlWhenReady(folder: string): Promise<string | null> {
  const ports = join(folder, 'logs/http.ports');
  if (!existsSync(ports)) return null;
  const url = `http://${readFileSync(ports, 'utf8').trim().split('\n')[0]}`;
  const reply = await fetch(`${url}/_cluster/health?wait_for_status=yellow`).catch(() => null);
  await reply?.body?.cancel();
  return reply?.ok ? url : null;
}

/** One node on a free port of loopback, installed first if need be. */
export async function startOpenSearch(options: OpenSearchOptions = {}): Promise<OpenSearchServer> {
  const { home, javaHome } = findOpenSearch();
  const folder = mkdtempSync(join(tmpdir(), 'farwatch-opensearch-'));
  const data = resolve(options.dataFolder ?? join(folder, 'data'));
  for (const one of [data, join(folder, 'logs'), join(folder, 'tmp')])
    mkdirSync(one, { recursive: true });
  writeConfig(home, folder, data, options);

  const server = spawn(join(home, 'bin/opensearch'), {
    ...unprivilegedUserFor([folder, data]),
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      OPENSEARCH_JAVA_HOME: javaHome ?? process.env.JAVA_HOME,
      OPENSEARCH_PATH_CONF: join(folder, 'config'),
      OPENSEARCH_TMPDIR: join(folder, 'tmp'),
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  let hasEnded = false;
  const keep = (text: unknown): void => void (output = (output + String(text)).slice(-KEPT_OUTPUT));
  server.stdout.on('data', keep);
  server.stderr.on('data', keep);
  const end = (): void => void server.kill(options.dataFolder ? 'SIGTERM' : 'SIGKILL');
  process.once('exit', end);
  const ended = once(server, 'close')
    .catch(keep)
    .then(() => (hasEnded = true));
  const stop = async (): Promise<void> => {
    process.off('exit', end);
    end();
    await ended;
    rmSync(folder, { recursive: true, force: true });
  };

  for (const limit = Date.now() + START_LIMIT_MS; !hasEnded && Date.now() < limit;) {
    const url = await urlWhenReady(folder);
    if (url) return { url, stop };
    await sleep(200);
  }
  await stop();
  throw new Error(`OpenSearch did not start from ${home}. Its last output:\n${output}`);
}
