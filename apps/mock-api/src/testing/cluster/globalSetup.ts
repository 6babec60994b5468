import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { openDatabase } from '../../cluster/openDatabase';
import { startOpenSearch } from './openSearchServer';
import { startPostgres } from './postgresServer';
import {
  administer,
  BLANK_DATABASE,
  RUN_VARIABLE,
  urlWithPath,
  type ClusterRun,
} from './testCluster';

type Undo = () => unknown;
type Start = () => Promise<{ readonly url: string; stop(): Promise<void> }>;

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

async function serverAt(variable: string, start: Start, undoing: Undo[]): Promise<string> {
  const given = process.env[variable];
  if (given) return given;
  const server = await start();
  undoing.push(() => server.stop());
  return (process.env[variable] = server.url);
}

async function startApiProcesses(name: string, undoing: Undo[]): Promise<number[]> {
  // Under node_modules, from where the bundle finds its dependencies.
  const outdir = pathOf(`../../../node_modules/.cache/${name}`);
  undoing.push(() => rmSync(outdir, { recursive: true, force: true }));
  await build({
    ...{ entryPoints: [pathOf('apiProcess.ts')], outdir, outExtension: { '.js': '.mjs' } },
    ...{ bundle: true, splitting: true, format: 'esm', platform: 'node' },
    conditions: ['@farwatch/source'],
    loader: { '.md': 'text' },
    plugins: [
      {
        name: 'only-our-code',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^[^./]/ }, ({ path }) =>
            path.startsWith('@farwatch/') ? null : { external: true },
          ),
      },
    ],
  });
  const start = async (): Promise<number> => {
    const child = fork(join(outdir, 'apiProcess.mjs'), {
      execArgv: [],
      env: { FARWATCH_LOG_LEVEL: 'error', ...process.env },
    });
    const ended = once(child, 'exit');
    undoing.push(() => child.kill() && ended);
    const [port] = await Promise.race([once(child, 'message'), ended.then(() => [])]);
    if (typeof port !== 'number') throw new Error('An API process did not start.');
    return port;
  };
  return Promise.all([start(), start()]);
}

async function prepareDatabase(name: string, undoing: Undo[]): Promise<string> {
  const url = await serverAt('FARWATCH_TEST_DATABASE_URL', startPostgres, undoing);
  undoing.push(async () => {
    const ours = `select datname from pg_database where starts_with(datname, '${name}')`;
    for (const { datname } of await administer<{ datname: string }>(url, ours))
      await administer(url, `drop database ${datname} with (force)`);
  });
  await administer(url, `create database ${name} ${BLANK_DATABASE}`);
  await (await openDatabase(urlWithPath(url, name))).destroy();
  return url;
}

async function prepareSearch(name: string, undoing: Undo[]): Promise<string> {
  const start: Start = () => startOpenSearch({ isShortLived: true });
  const url = await serverAt('FARWATCH_TEST_SEARCH_URL', start, undoing);
  undoing.push(() => fetch(urlWithPath(url, `${name}-*`), { method: 'DELETE' }));
  return url;
}

export async function setup(): Promise<() => Promise<void>> {
  const name = `farwatch_test_${randomBytes(4).toString('hex')}`;
  const undoing: Undo[] = [];
  const tearDown = async (): Promise<void> => {
    for (const undo of undoing.toReversed())
      await Promise.resolve().then(undo).catch(console.error);
  };
  const steps = [
    prepareSearch(name, undoing),
    prepareDatabase(name, undoing),
    startApiProcesses(name, undoing),
  ] as const;
  if ((await Promise.allSettled(steps)).some(({ status }) => status === 'rejected'))
    await tearDown();
  const [searchUrl, databaseUrl, apiPorts] = await Promise.all(steps);
  const run: ClusterRun = { name, databaseUrl, searchUrl, apiPorts };
  process.env[RUN_VARIABLE] = JSON.stringify(run);
  return tearDown;
}
