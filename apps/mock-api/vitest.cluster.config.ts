import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import ordinary from './vitest.config.ts';

/** Tests of the embedded shape itself. */
const LEFT_OUT = [
  // The SQLite engine's own columns and files.
  'src/search/sqlite/**',
];

/** These replace or watch a module of the app, so it runs in their process, on the same servers. */
const IN_ONE_PROCESS = ['src/i18n/languages.test.ts'];

const source = new URL('src/', import.meta.url);
const apiTests = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /\b(TestServer|SourceRig)\b/.test(readFileSync(new URL(path, source), 'utf8')))
  .map((path) => `src/${path}`);

const project = (name: string, include: string[], exclude: string[], env = {}) => ({
  ...ordinary,
  test: { ...ordinary.test, name, include, exclude, env, testTimeout: 180_000 },
});

export default defineConfig({
  ...ordinary,
  test: {
    globalSetup: 'src/testing/cluster/globalSetup.ts',
    projects: [
      project(
        'two processes',
        [...apiTests, 'src/**/*.cluster.test.ts'],
        [...LEFT_OUT, ...IN_ONE_PROCESS],
      ),
      project('one process', IN_ONE_PROCESS, [], { FARWATCH_TEST_IN_ONE_PROCESS: 'true' }),
    ],
  },
});
