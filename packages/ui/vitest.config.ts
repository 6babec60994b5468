import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@farwatch/source', 'node'] } },
  test: { include: ['src/**/*.test.{ts,tsx}', 'locales.test.ts'], testTimeout: 60_000 },
});
