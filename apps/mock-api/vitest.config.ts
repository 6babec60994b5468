import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite would pick graphql's ES build while Yoga loads the CommonJS one, and the two do not mix.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  ssr: { resolve: { conditions: ['@farwatch/source', 'node'] } },
  test: {
    include: ['{src,bench}/**/*.test.ts'],
    exclude: ['**/*.cluster.test.ts'],
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
});
