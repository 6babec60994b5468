import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { CommandRun, farwatch, serving } from '../testing/builtCommand';
import { report } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { filesIn, tablesIn } from './testing/contents';
import { writeBackup } from './writeBackup';

let server, data, file;
beforeEach(async () => {
  server = await TestServer.start();
  data = server.installation.folder;
  file = join(server.folder, 'backup.tar.gz');
});
afterEach(() => server.stop());

const namesIn = (archive: string): string[] =>
  execFileSync('tar', ['-tzf', archive], { encoding: 'utf8' }).trim().split('\n');

it('is of one moment, though taken while reports are stored and a server runs', async () => {
  const token = (await farwatch(data, 'token', 'create', (await server.caller()).email)).stdout;
  let stored = 0;
  const store = () =>
    server.store([report(`Heron ${++stored}`, { iocs: [`a${stored}.example`, 'b.example'] })]);
  await store();
  const running = await serving(data);
  const backup = new CommandRun(data, ['backup', file]);
  for (; backup.child.exitCode === null; await letOthersRun()) await store();
  await store();
  const [made, refused] = [await backup.ended, await farwatch(data, 'restore', file, '--replace')];
  await running.stop();
  expect(made).toMatchObject({ status: 0, stderr: '' });
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is in use by a server/),
  });
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);

  const folder = join(server.folder, 'restored');
  expect((await farwatch(folder, 'restore', file)).status).toBe(0);
  const { reports, report_iocs, report_subscriptions, index_queue } = tablesIn(folder);
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.length).toBeLessThan(stored);
  expect(report_iocs).toHaveLength(2 * reports.length);
  expect(report_subscriptions).toHaveLength(reports.length);
  expect(index_queue).toEqual([]);
  const records = new Sqlite(join(folder, 'records.db'));
  expect(records.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(records.pragma('foreign_key_check')).toEqual([]);
  records.close();

  const restored = await serving(folder);
  const reply = await fetch(`${restored.url}/api/graphql`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token.trim()}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      query: `{ reports(searchTerm: "heron") { totalCount }
        auditLog(action: "settings") { content { action subject } } }`,
    }),
  }).then((answer) => answer.json());
  await restored.stop();
  expect(reply.data).toEqual({
    reports: { totalCount: reports.length },
    auditLog: { content: [{ action: 'backupRestored', subject: 'backup.tar.gz' }] },
  });
  expect(tablesIn(data).audit_log.join()).toMatch(/"backupMade"[^}]+"backup.tar.gz"/);
}, 180_000);

it('is an archive that tar reads, of all but the index, earlier backups and links', async () => {
  const long = `notes/${'é'.repeat(90)}.txt`;
  for (const name of ['mail', 'notes', 'before-restore-1']) fs.mkdirSync(join(data, name));
  for (const name of ['mail/1.eml', 'mail/2.eml.part', 'before-restore-1/records.db'])
    fs.writeFileSync(join(data, name), name);
  fs.symlinkSync(server.folder, join(data, 'elsewhere'));
  await writeBackup(server.installation, join(data, 'monday'));
  expect((await writeBackup(server.installation, file)).leftOut).toEqual(['elsewhere']);
  expect(namesIn(file)).toEqual(['farwatch-backup.json', 'records.db', 'mail/1.eml']);

  fs.writeFileSync(join(data, long), '');
  await writeBackup(server.installation, file, { mayOverwrite: true });
  const unpacked = fs.mkdtempSync(join(server.folder, 'tar-'));
  execFileSync('tar', ['-xzf', file, '-C', unpacked]);
  const { 'farwatch-backup.json': _, ...digests } = filesIn(unpacked);
  const manifest = JSON.parse(fs.readFileSync(join(unpacked, 'farwatch-backup.json'), 'utf8'));
  expect(manifest).toMatchObject({ format: 1, createdAt: '2026-06-15T12:00:00.000Z' });
  expect(Object.fromEntries(manifest.files.map((one) => [one.path, one.sha256]))).toEqual(digests);
  expect(digests).toHaveProperty([long]);
});

it('overwrites nothing unasked, and leaves nothing behind', async () => {
  const backUp = (to: string, mayOverwrite = false) =>
    writeBackup(server.installation, to, { mayOverwrite });
  const both = await Promise.allSettled([backUp(file), backUp(file)]);
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  fs.writeFileSync(file, 'precious');
  await expect(backUp(file)).rejects.toThrow(/already exists.*--overwrite/);
  expect(fs.readFileSync(file, 'utf8')).toBe('precious');
  await expect(backUp(join(data, 'records.db'), true)).rejects.toThrow(/folder itself needs/);
  await expect(backUp(data, true)).rejects.toThrow(/is not a file/);
  await expect(backUp(join(server.folder, 'no/such'))).rejects.toThrow(/There is no folder/);
  expect(fs.readdirSync(server.folder).sort()).toEqual(['backup.tar.gz', 'data']);
});

it('does not set up a mistyped data folder', async () => {
  const { status, stderr } = await farwatch(join(server.folder, 'dtaa'), 'backup', file);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/dtaa is not a data folder/)]);
  expect(fs.readdirSync(server.folder)).toEqual(['data']);
});
