import { defineConfig } from 'vitest/config';
import { project, testsThatSay } from './vitest.projects.ts';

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

const testTimeout = 600_000;

export default defineConfig({
  test: {
    globalSetup: 'src/testing/cluster/globalSetup.ts',
    maxWorkers: '100%',
    projects: [
      project({
        name: 'two processes',
        include: [...testsThatSay(/\b(TestServer|SourceRig)\b/), 'src/**/*.cluster.test.ts'],
        exclude: [...LEFT_OUT, ...IN_ONE_PROCESS],
        testTimeout,
      }),
      project({
        name: 'one process',
        include: IN_ONE_PROCESS,
        env: { FARWATCH_TEST_IN_ONE_PROCESS: 'true' },
        isolate: true,
        testTimeout,
      }),
    ],
  },
});
