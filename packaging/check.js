import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from '../scripts/install-chromium.js';
import { run } from '../scripts/run.js';
import { checkCommand } from './checks/command.js';
import { checkHostApp } from './checks/hostApp.js';
import { checkHydration } from './checks/hydration.js';
import { checkPublicApi } from './checks/publicApi.js';
import { checkManifests, checkSizes } from './checks/tarballs.js';
import { folderOf, pack, PACKAGES } from './workspace.js';

const CHECKS = {
  api: checkPublicApi,
  manifests: checkManifests,
  sizes: checkSizes,
  host: checkHostApp,
  hydration: checkHydration,
  command: checkCommand,
};

const { values, positionals } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in CHECKS));
if (unknown) {
  console.error(`There is no check "${unknown}". There are ${Object.keys(CHECKS).join(', ')}.`);
  process.exit(2);
}

await ensureChromium();
const builds = !values['no-build'];
if (builds) run('npx', 'turbo', 'run', 'build', '--output-logs=errors-only');

// Outside the workspace, so that nothing can be resolved from it by accident.
const scratch = mkdtempSync(join(tmpdir(), 'farwatch-packages-'));
let packed;
const tarballs = () =>
  (packed ??= Promise.all(PACKAGES.map((name) => pack(folderOf(name), scratch))));

for (const name of positionals.length > 0 ? positionals : Object.keys(CHECKS)) {
  const start = performance.now();
  try {
    const outcome = await CHECKS[name]({ scratch, tarballs, builds });
    console.log(`ok   ${name} (${Math.round((performance.now() - start) / 1000)} s): ${outcome}`);
  } catch (error) {
    console.error(`FAIL ${name}: ${error.stack}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.error(`The files are kept in ${scratch}.`);
else rmSync(scratch, { recursive: true });
