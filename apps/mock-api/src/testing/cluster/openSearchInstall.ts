import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const VERSION = '3.5';

export interface OpenSearchInstall {
  readonly home: string;
  /** Null when OpenSearch is to find Java by itself. */
  readonly javaHome: string | null;
}

/** `folder` is OpenSearch's own, or a conda environment that holds it. */
function installIn(folder: string): OpenSearchInstall | undefined {
  const home = [join(folder, 'libexec/opensearch'), folder].find((one) =>
    existsSync(join(one, 'config/jvm.options')),
  );
  if (!home) return undefined;
  // The conda package leaves out these empty folders, and OpenSearch does not start without them.
  for (const name of ['plugins', 'extensions']) mkdirSync(join(home, name), { recursive: true });
  const javaHome = [join(home, 'jdk'), join(home, '../../lib/jvm')].find((one) =>
    existsSync(join(one, 'bin/java')),
  );
  return { home, javaHome: javaHome ?? null };
}

function installFromCondaForge(): string {
  // OpenSearch does not run as root, and other users may not read root's home.
  const cache =
    process.getuid?.() === 0
      ? '/var/cache'
      : process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const folder = join(cache, 'farwatch', `opensearch-${VERSION}`);
  const finished = join(folder, '.installed');
  if (existsSync(finished)) return folder;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  const { error, status, stderr } = spawnSync(
    'micromamba',
    ['create', '--yes', '--quiet', '-p', folder, '-c', 'conda-forge', `opensearch=${VERSION}`],
    { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] },
  );
  if (status !== 0) {
    throw new Error(
      `OpenSearch ${VERSION} is needed. Set FARWATCH_OPENSEARCH_HOME to the folder that holds it, ` +
        `or install micromamba, which fetches it from conda-forge. micromamba: ${error?.message ?? stderr}`,
    );
  }
  installIn(folder);
  spawnSync('chmod', ['a+rx', dirname(folder)]);
  spawnSync('chmod', ['-R', 'a+rX', folder]);
  writeFileSync(finished, '');
  return folder;
}

export function findOpenSearch(): OpenSearchInstall {
  const folder = process.env.FARWATCH_OPENSEARCH_HOME || installFromCondaForge();
  const install = installIn(folder);
  if (install) return install;
  throw new Error(`There is no OpenSearch in ${folder}: it lacks config/jvm.options.`);
}
