import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import ordinary from './vitest.config.ts';

/** Tests of the embedded shape itself. */
const LEFT_OUT = [
  // The SQLite engine's own columns and files.
  'src/search/sqlite/**',
  // A data folder's files. A cluster's backups are tested in src/cluster.
  'src/backup/**',
  // The memory of commands that it runs on a data folder.
  'src/faults/pastLimits.test.ts',
];

/** These replace or watch a module of the app, so it runs in their process, on the same servers. */
const IN_ONE_PROCESS = ['src/i18n/languages.test.ts'];

const source = new URL('src/', import.meta.url);
const apiTests = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /\b(TestServer|SourceRig)\b/.test(readFileSync(new URL(path, source), 'utf8')))
  .map((path) => `src/${path}`);

const project = (test: TestUserConfig) => ({
  ...ordinary,
  test: { ...ordinary.test, testTimeout: 600_000, ...test },
});

export default defineConfig({
  ...ordinary,
  test: {
    globalSetup: 'src/testing/cluster/globalSetup.ts',
    maxWorkers: '100%',
    projects: [
      project({
        name: 'two processes',
        include: [...apiTests, 'src/**/*.cluster.test.ts'],
        exclude: [...LEFT_OUT, ...IN_ONE_PROCESS],
        // Loading the app anew for each file would be a third of the run.
        isolate: false,
      }),
      project({
        name: 'one process',
        include: IN_ONE_PROCESS,
        env: { FARWATCH_TEST_IN_ONE_PROCESS: 'true' },
      }),
    ],
  },
});
