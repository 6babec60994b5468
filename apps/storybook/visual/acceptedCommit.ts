import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export type AcceptedCommit =
  { readonly commit: string; readonly isCheckedOut: boolean } | { readonly whyUnknown: string };

const WHAT_IS_DRAWN = ['apps', 'packages', 'package-lock.json'];

/** The commit that last changed `note`, if this clone's history can tell. */
export function acceptedCommit(root: string, note: string): AcceptedCommit {
  const git = (...words: string[]): string | null => {
    const { status, stdout } = spawnSync('git', words, { cwd: root, encoding: 'utf8' });
    return status === 0 ? stdout.trim() : null;
  };

  const commit = git('log', '-1', '--format=%H', '--', note);
  if (commit === null) return { whyUnknown: 'this is not a Git checkout' };
  if (commit === '' || git('status', '--porcelain', '--', note))
    return { whyUnknown: 'the baselines have not been committed' };

  // The oldest commit of a shallow clone seems to have added every file.
  const oldest = resolve(root, git('rev-parse', '--git-path', 'shallow') ?? '');
  if (existsSync(oldest) && readFileSync(oldest, 'utf8').includes(commit))
    return { whyUnknown: 'this clone is shallow. Run `git fetch --unshallow` to get its history' };

  const isCheckedOut =
    git('diff', '--quiet', commit, '--', ...WHAT_IS_DRAWN) !== null &&
    git('ls-files', '--others', '--exclude-standard', '--', ...WHAT_IS_DRAWN) === '';
  return { commit, isCheckedOut };
}
