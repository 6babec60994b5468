import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { ROOT } from './run.js';

// npm runs this before it packs the product, also for an install from a git address. It also runs
// it after each install in a checkout, where there is nothing to do.

const { npm_config_local_prefix: project = ROOT, npm_command: command } = process.env;
const isInCheckout = realpathSync(project) === realpathSync(ROOT);

if (!isInCheckout || command === 'pack' || command === 'publish') {
  // The outer command's flags reach us as variables, and would steer the install that follows.
  const OUTER_FLAG =
    /^npm_config_(global|location|(local_|global_)?prefix|dry_run|json|omit|install_links)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OUTER_FLAG.test(name)),
  );
  // Standard output is left to `npm pack`, which prints the file's name there.
  const options = { cwd: ROOT, env, stdio: ['ignore', 2, 2] };
  process.exitCode = spawnSync(process.execPath, ['scripts/build-product.js'], options).status ?? 1;
}
