import { defineConfig } from 'vitest/config';
import { project, testsThatSay } from './vitest.projects.ts';

const CLUSTER_TESTS = '**/*.cluster.test.ts';
// A mock would outlast its file, and the faults' rig clears its folder once for each time it is loaded.
const isolated = testsThatSay(/\bvi\.(mock|spyOn)\(|\/testing\/rig'/);

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      project({
        name: 'shared',
        include: ['{src,bench}/**/*.test.ts'],
        exclude: [CLUSTER_TESTS, ...isolated],
      }),
      project({ name: 'isolated', include: isolated, exclude: [CLUSTER_TESTS], isolate: true }),
    ],
  },
});
