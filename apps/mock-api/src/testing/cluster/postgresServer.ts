import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { unprivilegedUserFor } from './unprivilegedUser';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
/** Nothing here has to outlast a power cut. */
const SETTINGS = [
  ...['fsync=off', 'synchronous_commit=off', 'full_page_writes=off', 'wal_level=minimal'],
  ...['max_wal_senders=0', 'max_connections=300', 'unix_socket_directories='],
];

export interface PostgresServer {
  readonly url: string;
  stop(): Promise<void>;
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const folder = [
    ...(process.env.PATH?.split(delimiter) ?? []),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((one) => join(DEBIAN_FOLDER, one, 'bin')),
  ].find((one) => existsSync(join(one, 'initdb')) && existsSync(join(one, 'postgres')));
  if (folder) return folder;
  throw new Error(
    'PostgreSQL 15 or later is needed. Install the package "postgresql" of Debian or conda-forge, and have `initdb` on the PATH.',
  );
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A temporary server on a free port of loopback. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'farwatch-postgres-'));
  const options = { ...unprivilegedUserFor([folder]), cwd: folder, env: { LC_ALL: 'C' } };
  const setUp = ['-D', 'data', '-U', 'farwatch', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), setUp, options);

  const port = await freePort();
  const settings = [...SETTINGS, 'listen_addresses=127.0.0.1', `port=${port}`];
  const server = spawn(
    join(programs, 'postgres'),
    ['-D', 'data', ...settings.flatMap((one) => ['-c', one])],
    { ...options, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const end = (): void => void server.kill('SIGQUIT');
  process.once('exit', end);
  const ended = once(server, 'close');
  await new Promise<void>((resolve, reject) => {
    let output = '';
    server.stderr.on('data', (text) => {
      output = (output + String(text)).slice(-4000);
      if (output.includes('ready to accept connections')) resolve();
    });
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${output}`)), reject);
  });
  return {
    url: `postgres://farwatch@127.0.0.1:${port}/postgres`,
    async stop() {
      process.off('exit', end);
      end();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
