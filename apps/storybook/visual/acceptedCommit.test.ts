import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { acceptedCommit } from './acceptedCommit';

const NOTE = 'apps/accepted.json';
let folder: string;
let origin: string;

function git(...words: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@farwatch.example'];
  return execFileSync('git', [...identity, ...words], { cwd: origin, encoding: 'utf8' }).trim();
}

function commit(file: string, content: string): string {
  writeFileSync(join(origin, file), content);
  git('add', file);
  git('commit', '--quiet', '--no-gpg-sign', '-m', content);
  return git('rev-parse', 'HEAD');
}

function shallowClone(depth: number): string {
  git('clone', '--quiet', `--depth=${depth}`, pathToFileURL(origin).href, join(folder, 'clone'));
  return join(folder, 'clone');
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'farwatch-history-'));
  origin = join(folder, 'origin');
  mkdirSync(join(origin, 'apps'), { recursive: true });
  git('init', '--quiet');
  commit(NOTE, 'first');
});
afterEach(() => rmSync(folder, { recursive: true }));

it('finds the last acceptance, and tells whether the code has changed since', () => {
  const accepted = commit(NOTE, 'second');
  commit('README.md', 'words');
  expect(acceptedCommit(origin, NOTE)).toEqual({ commit: accepted, isCheckedOut: true });
  writeFileSync(join(origin, 'apps/Widget.tsx'), 'untracked');
  expect(acceptedCommit(origin, NOTE)).toEqual({ commit: accepted, isCheckedOut: false });
  commit('apps/Widget.tsx', 'committed');
  expect(acceptedCommit(origin, NOTE)).toEqual({ commit: accepted, isCheckedOut: false });
});

it('does not take the oldest commit of a shallow clone for the acceptance', () => {
  commit('apps/Widget.tsx', 'changed');
  expect(acceptedCommit(shallowClone(1), NOTE)).toEqual({
    whyUnknown: expect.stringContaining('git fetch --unshallow'),
  });
});

it('uses a shallow clone that is deep enough', () => {
  commit('README.md', 'words');
  const accepted = commit(NOTE, 'second');
  commit('apps/Widget.tsx', 'changed');
  expect(acceptedCommit(shallowClone(3), NOTE)).toMatchObject({ commit: accepted });
});

it('says so when the baselines are not committed', () => {
  writeFileSync(join(origin, NOTE), 'second');
  expect(acceptedCommit(origin, NOTE)).toEqual({
    whyUnknown: 'the baselines have not been committed',
  });
});
