import { defineConfig } from 'vitest/config';
import { project, testsThatSay } from './vitest.projects.ts';

const CLUSTER_TESTS = '**/*.cluster.test.ts';
const mocking = testsThatSay(/\bvi\.(mock|spyOn)\(/);

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      project({
        name: 'shared',
        include: ['{src,bench}/**/*.test.ts'],
        exclude: [CLUSTER_TESTS, ...mocking],
      }),
      project({ name: 'isolated', include: mocking, exclude: [CLUSTER_TESTS], isolate: true }),
    ],
  },
});
