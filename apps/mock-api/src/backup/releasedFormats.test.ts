import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { TOTP } from 'otpauth';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { readConfig } from '../config';
import { KNOWN_MIGRATIONS } from '../database/migrate';
import { createApp } from '../http/app';
import { openInstallation } from '../installation';
import { settle } from '../settle';
import { CommandRun } from '../testing/builtCommand';
import { restoreBackup } from './restoreBackup';
import { callThrough } from './testing/callThrough';
import { filesIn, tablesIn } from './testing/contents';
import { ATTACHMENT, UPLOAD } from './testing/liveIn';
import { writeBackup } from './writeBackup';

const FIXTURES = join(import.meta.dirname, '../../fixtures');
const names = readdirSync(FIXTURES).flatMap((file) => /^(.+)\.tar\.gz$/.exec(file)?.[1] ?? []);
const scratch = mkdtempSync(join(tmpdir(), 'farwatch-formats-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The folder as its release left it, but for the index. */
function unpacked(name: string): string {
  const folder = mkdtempSync(join(scratch, 'data-'));
  const archive = join(FIXTURES, `${name}.tar.gz`);
  execFileSync('tar', ['-xzf', archive, '-C', folder, '--exclude', 'farwatch-backup.json']);
  return folder;
}

describe.each(names)('%s', (name) => {
  const notes = JSON.parse(readFileSync(join(FIXTURES, `${name}.json`), 'utf8'));
  // Later than the two-factor code that was spent.
  const time = new Date(Date.parse(notes.madeAt) + 120_000);

  async function opened(folder: string) {
    const installation = await openInstallation(folder, { now: () => time, isBulkLoad: true });
    onTestFinished(() => installation.close());
    return installation;
  }

  async function expectWhole(installation): Promise<void> {
    const tables = tablesIn(installation.folder);
    expect(tables.migrations).toHaveLength(KNOWN_MIGRATIONS);
    for (const [table, rows] of Object.entries(tablesIn(unpacked(name))))
      expect(tables[table].length, table).toBeGreaterThanOrEqual(rows.length);

    const app = createApp(installation, { config: readConfig({}) });
    const bearer = (who) => ({ authorization: `Bearer ${notes.tokens[who]}` });
    expect(notes.answers.length).toBeGreaterThan(10);
    for (const { who, question, answer } of notes.answers)
      expect(await callThrough(app.request, bearer(who))(question), question).toMatchObject(answer);

    const download = async (path) =>
      Buffer.from(await (await app.request(path, { headers: bearer('customer') })).arrayBuffer());
    expect(String(await download(`/api/reports/${notes.reportId}/file`))).toBe(UPLOAD);
    expect(await download(`/api/service_request/attachment/${notes.attachmentId}`)).toEqual(
      ATTACHMENT,
    );

    const { secret, recoveryCodes } = notes.twoFactor;
    const post = (path, body, cookie = '') =>
      app.request(path, { method: 'POST', body: JSON.stringify(body), headers: { cookie } });
    const cookiesOf = ({ headers }) =>
      headers
        .getSetCookie()
        .map((line) => line.split(';')[0])
        .join('; ');
    const detail = async (cookie) =>
      (await app.request('/api/user/detail', { headers: { cookie } })).status;
    for (const code of [new TOTP({ secret }).generate({ timestamp: +time }), recoveryCodes[0]]) {
      const halfway = cookiesOf(await post('/api/auth/login', notes.signIn));
      expect(await detail(halfway)).toBe(401);
      expect(await detail(cookiesOf(await post('/api/auth/totp', { code }, halfway)))).toBe(200);
    }
  }

  it('opens as a data folder, through every later migration', async () => {
    const folder = unpacked(name);
    const installation = await opened(folder);
    await settle(installation);
    await expectWhole(installation);
  });

  it('restores as a backup, and a backup of that returns every table and file', async () => {
    const [first, second, file] = ['first', 'second', 'again'].map((one) =>
      join(scratch, name + one),
    );
    await restoreBackup(join(FIXTURES, `${name}.tar.gz`), first);
    await writeBackup(await opened(first), file);
    await restoreBackup(file, second);

    // A restore makes a new index, and notes itself.
    const lasting = (folder) =>
      Object.entries(tablesIn(folder)).map(([table, rows]) => [
        table,
        rows.filter((row) => !/"name":"(index\w*|audit_log)"|"subject":"\w[^"]*again"/.test(row)),
      ]);
    expect(lasting(second)).toEqual(lasting(first));
    expect(lasting(second).filter(([, rows]) => rows.length > 0).length).toBeGreaterThan(55);
    const mail = filesIn(join(unpacked(name), 'mail'));
    expect(Object.keys(mail).length).toBeGreaterThan(2);
    expect(filesIn(join(second, 'mail'))).toEqual(mail);
    await expectWhole(await opened(second));
  });
});

it('every command refuses a folder from a newer release, and leaves it as it is', async () => {
  const folder = unpacked('format-1');
  await (await openInstallation(folder)).close();
  const records = new Sqlite(join(folder, 'records.db'));
  records.prepare('insert into migrations values (?)').run(KNOWN_MIGRATIONS + 1);
  records.close();
  const before = filesIn(folder);

  const backup = join(FIXTURES, 'format-1.tar.gz');
  for (const args of [
    ['serve', '--port', '0', '--api-port', '0'],
    ['import', join(folder, 'mail')],
    ['sync', 'no-such-source'],
    ['org', 'add', 'Acme', '--domain', 'acme.example'],
    ['user', 'add', 'a@acme.example', '--role', 'CNTNT', '--password-stdin'],
    ['token', 'create', 'admin@farwatch.example'],
    ['sample', 'load'],
    ['sample', 'remove'],
    ['reindex'],
    ['backup', join(scratch, 'never')],
    ['restore', backup, '--replace'],
  ]) {
    expect(await new CommandRun(folder, args, {}, 'lantern over the quay').ended, args[0]).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: This data folder was written by a newer release.*\n$/),
    });
    expect(filesIn(folder), args[0]).toEqual(before);
  }
}, 180_000);
