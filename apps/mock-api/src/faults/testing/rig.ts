import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, onTestFinished } from 'vitest';
import { openInstallation } from '../../installation';
import { addUser, findUser } from '../../modules/accounts/users';
import { Author } from '../../modules/publishing/testing';
import { createToken } from '../../modules/tokens/tokens';
import { settle } from '../../settle';
import { CommandRun, serving } from '../../testing/builtCommand';
import type { Caller, GraphqlReply } from '../../testing/testServer';

/** The tests that limit a running process, or read its peak memory, need Linux. */
export const CAN_LIMIT = spawnSync('prlimit', ['--version']).status === 0 || 'CI' in process.env;

const root = mkdtempSync(join(tmpdir(), 'farwatch-faults-'));
afterAll(() => rmSync(root, { recursive: true }));

export const newFolder = (): string => mkdtempSync(join(root, 'folder-'));

export function fileOf(name: string, content: string | Uint8Array): string {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function copyOf(folder: string): string {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export interface Prepared {
  readonly folder: string;
  /** Of two admins. */
  readonly tokens: readonly string[];
}

export async function prepare(): Promise<Prepared> {
  const folder = newFolder();
  const installation = await openInstallation(folder, { isBulkLoad: true });
  const { db, now } = installation;
  const tokens: string[] = [];
  for (const email of ['ada@vendor.example', 'bo@vendor.example']) {
    await addUser(db, { email, role: 'GLBADM' }, now());
    tokens.push(await createToken(db, (await findUser(db, email))?.id ?? 0, now()));
  }
  await settle(installation);
  await installation.close();
  return { folder, tokens };
}

function callerAt(url: string, token = ''): Caller {
  const call: Caller['fetch'] = (path, init) =>
    fetch(url + path, {
      ...init,
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        // A busy test may outlast the time for which the server keeps an idle connection.
        connection: 'close',
        ...init?.headers,
      },
    });
  const ask: Caller['ask'] = async (query, variables) => {
    const body = JSON.stringify({ query, variables });
    return (await (await call('/api/graphql', { method: 'POST', body })).json()) as GraphqlReply;
  };
  const get: Caller['get'] = async (query, variables) => {
    const { data, errors } = await ask(query, variables);
    if (errors || !data) throw new Error(JSON.stringify(errors));
    return Object.values(data)[0];
  };
  return { email: '', fetch: call, ask, get };
}

export interface Served {
  readonly run: CommandRun & { readonly url: string };
  readonly admin: Author;
  readonly other: Author;
  /** The server's own folder for temporary files. */
  readonly temporary: string;
}

/** The real command, which is ended with the test. */
export async function serve({ folder, tokens }: Prepared, env = {}): Promise<Served> {
  const temporary = join(folder, 'temporary');
  mkdirSync(temporary, { recursive: true });
  const run = await serving(folder, { TMPDIR: temporary, ...env });
  onTestFinished(async () => void (await run.stop('SIGKILL')));
  const authorWith = (token?: string): Author => new Author(callerAt(run.url, token));
  return { run, admin: authorWith(tokens[0]), other: authorWith(tokens[1]), temporary };
}

export function start(folder: string, args: readonly string[], env = {}): CommandRun {
  const run = new CommandRun(folder, args, env);
  onTestFinished(async () => void (await run.stop('SIGKILL')));
  return run;
}

/** Stands for a full disk: the process can write to no file beyond this size. */
export function limitFileSize({ child }: CommandRun, bytes: number | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
}

/** Kills the process at a moment when `isMidway` holds, which is asked again while it is frozen. */
export async function killWhen(run: CommandRun, isMidway: () => boolean): Promise<void> {
  for (; run.child.exitCode === null; await sleep(1)) {
    if (!isMidway()) continue;
    run.child.kill('SIGSTOP');
    if (isMidway()) return void (await run.stop('SIGKILL'));
    run.child.kill('SIGCONT');
  }
  throw new Error(`It ended before it could be killed. ${run.stderr}`);
}
