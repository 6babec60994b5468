import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const env = { TURBO_TELEMETRY_DISABLED: '1', STORYBOOK_DISABLE_TELEMETRY: '1', ...process.env };

/** Runs a command in the repository's root, and tells whether it succeeded. */
export function attempt(command, ...args) {
  // npm and npx are batch files on Windows.
  const shell = process.platform === 'win32' && command !== process.execPath;
  return spawnSync(command, args, { cwd: ROOT, env, shell, stdio: 'inherit' }).status === 0;
}

export function run(command, ...args) {
  if (attempt(command, ...args)) return;
  console.error(`Failed: ${[command, ...args].join(' ')}`);
  process.exit(1);
}

/** The two apps bundle the packages from source, so the packages' own builds can wait. */
export function buildApps() {
  const apps = ['--filter=@farwatch/portal', '--filter=@farwatch/mock-api'];
  run('npx', 'turbo', 'run', 'build', ...apps, '--output-logs=errors-only');
}
