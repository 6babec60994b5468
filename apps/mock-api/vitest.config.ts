import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite would pick graphql's ES build while Yoga loads the CommonJS one, and the two do not mix.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  ssr: { resolve: { conditions: ['@farwatch/source', 'node'] } },
  test: { include: ['{src,bench}/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 300_000 },
});
