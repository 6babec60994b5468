import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../scripts/run.js';

export const PACKAGES = ['domain', 'ui', 'api-client'];

export const folderOf = (name) => join(ROOT, 'packages', name);
export const manifestIn = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// Under `npm run`, these would point a command in another folder back at this workspace.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|config_(local_prefix|workspace))/i.test(name),
  ),
);

/** Gives what the command printed, and throws all of that if it fails. */
export async function runIn(cwd, command, ...args) {
  const shell = process.platform === 'win32' && command !== process.execPath;
  try {
    return (await promisify(execFile)(command, args, { cwd, env, shell, maxBuffer: 2 ** 26 }))
      .stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ''}`, { cause: error });
  }
}

/** Gives the tarball's path. Without scripts, it holds what is already built. */
export async function pack(folder, destination, { runsScripts = false } = {}) {
  const printed = await runIn(
    folder,
    'npm',
    'pack',
    `--ignore-scripts=${!runsScripts}`,
    '--silent',
    '--pack-destination',
    destination,
  );
  return join(destination, printed.trim());
}

/** Makes `folder` an app with the tarballs, and with the named libraries at our own versions. */
export async function installIn(folder, tarballs, libraries) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const pinned = libraries.map(
    (name) => `${name}@${manifestIn(join(ROOT, 'node_modules', name)).version}`,
  );
  const flags = [
    '--ignore-scripts',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  await runIn(folder, 'npm', 'install', ...flags, ...tarballs, ...pinned);
}
