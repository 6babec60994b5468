import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

// Installs the dependencies, unless they already match the lock file and this version of Node.

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Farwatch needs Node 20.19 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

const stampFile = join(ROOT, 'node_modules', '.farwatch-install');
const lock = createHash('sha256')
  .update(readFileSync(join(ROOT, 'package-lock.json')))
  .digest('hex');
const [installedLock, installedAbi] = existsSync(stampFile)
  ? readFileSync(stampFile, 'utf8').split(' ')
  : [];

if (installedLock !== lock) {
  console.log('Installing dependencies. This takes a few minutes where SQLite must be compiled.');
  run(
    'npm',
    existsSync(join(ROOT, 'node_modules')) ? 'install' : 'ci',
    '--include=dev',
    '--no-save',
    // Some build tools name a newer Node than they need, and npm would warn of each.
    '--loglevel=error',
  );
}
if (installedAbi && installedAbi !== process.versions.modules)
  run('npm', 'rebuild', 'better-sqlite3');
writeFileSync(stampFile, `${lock} ${process.versions.modules}`);
