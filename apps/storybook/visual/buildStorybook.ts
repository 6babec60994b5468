import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

export const builtIn = (root: string): string => join(root, 'apps/storybook/storybook-static');

function npm(cwd: string, ...words: string[]): void {
  execFileSync('npm', words, { cwd, stdio: 'inherit', shell: process.platform === 'win32' });
}

export function buildStorybook(root: string): void {
  npm(root, 'run', '--silent', 'build:storybook', '--', '--loglevel', 'warn');
}

/** Links every installed package but our own, whose relative links then lead into the copy. */
function borrowPackages(root: string, copy: string): void {
  const workspaces = ['apps', 'packages'].flatMap((kind) =>
    readdirSync(join(copy, kind)).map((name) => join(kind, name)),
  );
  for (const folder of ['.', ...workspaces]) {
    const [from, to] = [join(root, folder, 'node_modules'), join(copy, folder, 'node_modules')];
    if (!existsSync(from)) continue;
    mkdirSync(to);
    for (const name of readdirSync(from)) {
      if (name === '@farwatch')
        cpSync(join(from, name), join(to, name), { recursive: true, verbatimSymlinks: true });
      else if (name === '.bin' || !name.startsWith('.'))
        symlinkSync(join(from, name), join(to, name));
    }
  }
}

/** Builds a commit's Storybook in an empty folder, and leaves the checkout as it is. */
export function buildCommit(root: string, commit: string, copy: string): void {
  const archive = execFileSync('git', ['archive', commit], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: copy, input: archive });
  const lockOf = (folder: string): Buffer => readFileSync(join(folder, 'package-lock.json'));
  // Windows links workspaces by absolute paths, which would lead back to the checkout.
  if (process.platform !== 'win32' && lockOf(root).equals(lockOf(copy))) borrowPackages(root, copy);
  else npm(copy, 'ci', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund');
  buildStorybook(copy);
}
