import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/run.js';
import { withPage } from '../browser.js';
import { installIn, manifestIn, pack, runIn } from '../workspace.js';

const SQLITE_BINARY = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

/** Reads every file of the command, since a library that is loaded on demand would fail only then. */
async function assertDependenciesDeclared(product) {
  const { dependencies } = manifestIn(product);
  const folder = join(product, 'apps/mock-api/dist');
  const { metafile } = await build({
    entryPoints: [join(folder, '*.js')],
    outdir: folder,
    bundle: true,
    external: ['*'],
    format: 'esm',
    write: false,
    metafile: true,
  });
  const imported = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((path) => !/^[.<]/.test(path) && !isBuiltin(path))
    .map((path) => /^(?:@[^/]+\/)?[^/]+/.exec(path)[0]);
  const ranges = manifestIn(join(ROOT, 'apps/mock-api')).dependencies;
  const needed = Object.fromEntries(imported.map((name) => [name, ranges[name]]));
  assert.deepEqual(
    dependencies,
    needed,
    "The root's dependencies must be those that the command imports.",
  );
}

async function whileServing(folder, args, work) {
  const server = spawn(process.execPath, [...args, '--port', '0', '--api-port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /^Portal: +(\S+)$/.exec(line)?.[1];
      if (url) return await work(url);
    }
    throw new Error('The server ended without serving the portal.');
  } finally {
    server.kill();
    await ended;
  }
}

export async function checkCommand({ scratch, builds }) {
  const folder = join(scratch, 'operator');
  const tarball = await pack(ROOT, scratch, { runsScripts: builds });
  await installIn(folder, [tarball], ['better-sqlite3']);
  // In place of its install script, which may compile for three minutes to make this same file.
  cpSync(join(ROOT, SQLITE_BINARY), join(folder, SQLITE_BINARY));
  const product = join(folder, 'node_modules/farwatch');
  await assertDependenciesDeclared(product);

  const bin = join(product, manifestIn(product).bin.farwatch);
  const farwatch = (...args) => runIn(folder, 'npx', '--no', '--', 'farwatch', ...args);
  writeFileSync(
    join(folder, 'note.md'),
    '# Quillfeather returns\n\nTLP:CLEAR\n\nIt calls 203.0.113[.]77.\n',
  );
  await farwatch('import', 'note.md');
  const [email, password] = ['admin@vendor.example', 'lantern over the quay'];
  const adding = spawn(
    process.execPath,
    [bin, 'user', 'add', email, '--role', 'GLBADM', '--password-stdin'],
    { cwd: folder, stdio: ['pipe', 'ignore', 'inherit'] },
  );
  adding.stdin.end(password);
  assert.deepEqual(await once(adding, 'exit'), [0, null]);

  await whileServing(folder, [bin, 'serve'], (backend) =>
    whileServing(folder, [bin, 'serve', '--backend', backend], (portal) =>
      withPage({}, async (page) => {
        for (const url of [backend, portal]) {
          await page.context().clearCookies();
          await page.request.post(`${url}/api/auth/login`, { data: { email, password } });
          await page.goto(`${url}/search?q=quillfeather`);
          await page.getByText('Quillfeather returns').first().waitFor();
        }
        // An upload is read by a script of its own.
        const read = await page.request.post(`${portal}/api/ingestion/file?name=new.md`, {
          data: '# A second note\n\nMore text.\n',
        });
        assert.equal((await read.json()).form?.title, 'A second note');
      }),
    ),
  );
  return "it imports a file and serves it, alone and through --backend (with this checkout's SQLite binary)";
}
