import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../../../package.json';

// These run the built command: `npm test` builds it first.
const COMMAND = join(import.meta.dirname, '../../../../bin/farwatch.js');
// Commands block this process for longer than the server keeps an idle connection.
const fetch = (address, init?) =>
  globalThis.fetch(address, { ...init, headers: { ...init?.headers, connection: 'close' } });
const PASSWORD = 'lantern over the quay';
const folder = mkdtempSync(join(tmpdir(), 'farwatch-cli-'));
const options = { cwd: folder, env: { ...process.env, FARWATCH_DATA_DIR: join(folder, 'state') } };

const farwatch = (line, input) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(' ')], {
    ...options,
    input,
    encoding: 'utf8',
  });

let server, url;
beforeAll(async () => {
  mkdirSync(join(folder, 'in'));
  writeFileSync(join(folder, 'in/good.txt'), 'good.example\nfine.example\n');
  writeFileSync(join(folder, 'in/LICENSE'), 'Permission is hereby granted.');
  writeFileSync(join(folder, 'mixed.txt'), 'a.example\nbad..example\nb.example\n');
  server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--api-port', '0'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    if ((url = /^API: +(\S+)/.exec(line)?.[1])) break;
  }
});
afterAll(async () => {
  server.kill('SIGTERM');
  const [code] = await once(server, 'exit');
  rmSync(folder, { recursive: true });
  expect(code).toBe(0);
});

describe('beside a running server', () => {
  it('sets up a customer whose token sees new imports at once', async () => {
    expect((await fetch(`${url}/health`)).status).toBe(200);
    expect(farwatch('org add Acme --domain acme.example --subscription Gold').status).toBe(0);
    expect(
      farwatch(
        'user add ana@acme.example --role CNTNT --organisation Acme --password-stdin',
        `${PASSWORD}\n`,
      ).status,
    ).toBe(0);
    const { stdout } = farwatch('token create ana@acme.example');
    expect(stdout).toMatch(/^[\w-]+\n$/);

    const headers = {
      authorization: `Bearer ${stdout.trim()}`,
      'content-type': 'application/json',
    };
    const body = JSON.stringify({
      query: '{ reports { totalCount } organisationReports { totalCount } }',
    });
    const counts = async () =>
      Object.values(
        (await (await fetch(`${url}/graphql`, { method: 'POST', headers, body })).json()).data,
      ).map(({ totalCount }) => totalCount);
    for (const [flags, expected] of [
      ['', [0, 0]],
      [' --subscription gold', [1, 0]],
      [' --organisation Acme', [1, 1]],
    ]) {
      expect(farwatch(`import in${flags}`).status).toBe(0);
      expect(await counts()).toEqual(expected);
    }

    const login = JSON.stringify({ email: 'ana@acme.example', password: PASSWORD });
    expect((await fetch(`${url}/auth/login`, { method: 'POST', body: login })).status).toBe(204);
  });

  it('notes in the audit log what the command line grants', async () => {
    farwatch('org add Birch --domain birch.example');
    farwatch(
      'user add bo@birch.example --role ORGADM --organisation Birch --password-stdin',
      PASSWORD,
    );
    const token = farwatch('token create bo@birch.example --name Nightly').stdout.trim();
    const reply = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query: '{ auditLog { content { action actor subject detail } } }' }),
    });
    expect((await reply.json()).data.auditLog.content).toEqual([
      {
        action: 'tokenCreated',
        actor: null,
        subject: 'Nightly',
        detail: expect.not.stringContaining(token),
      },
      { action: 'userAdded', actor: null, subject: 'bo@birch.example', detail: 'Role: ORGADM' },
      {
        action: 'organisationAdded',
        actor: null,
        subject: 'Birch',
        detail: 'Subscriptions: Public',
      },
    ]);
  });

  it('exits with 2 and lists what it rejected and skipped', () => {
    const { status, stdout } = farwatch('import mixed.txt in --json');
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({
      added: 1,
      updated: 0,
      rejected: [
        { file: 'mixed.txt', place: 'line 2', reason: expect.stringContaining('bad..example') },
      ],
      skipped: [{ file: join('in', 'LICENSE') }],
    });
    expect(farwatch('import mixed.txt').stdout).toMatch(
      /mixed.txt, line 2: .*0 added, 0 updated, 1 unchanged, 1 rejected/s,
    );
  });

  it.each([
    ['import missing.json', /missing\.json.*Nothing was imported/s],
    ['import in --organisation Nobody', /No organisation is named "Nobody"/],
    ['org add Farwatch --domain a.example', /already exists/],
    ['org add Other --domain bad..example', /"bad..example" is not a domain/],
    ['user add a@a.example --role ORGADM --password-stdin', /role in a customer's organisation/],
    ['user add a@a.example --role BOSS --password-stdin', /GLBADM, ORGADM/],
    ['user add nobody --role CNTNT --password-stdin', /not an e-mail address/],
    ['token create a@a.example', /No user has the address/],
  ])('exits with 1 and names the cause for: %s', (line, cause) => {
    const { status, stdout, stderr } = farwatch(line, PASSWORD);
    expect(stdout + stderr).toMatch(cause);
    expect(status).toBe(1);
  });

  it('says how to get in when the sample goes, until there is an admin', () => {
    expect(farwatch('sample remove').stdout).toContain('user add EMAIL --role GLBADM');
    farwatch('user add root@vendor.example --role GLBADM --password-stdin', PASSWORD);
    expect(farwatch('sample remove').stdout).toBe('The sample is removed.\n');
  });

  it('prints its version', () => {
    expect(farwatch('--version').stdout).toBe(`${manifest.version}\n`);
  });

  it('says which port is taken', () => {
    const { status, stderr } = farwatch(`serve --port ${new URL(url).port} --api-port 0`);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('in use. Choose another with --port'),
    ]);
  });
});
