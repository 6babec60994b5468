import { readdirSync, readFileSync } from 'node:fs';
import type { TestUserConfig, ViteUserConfig } from 'vitest/config';

/** The test files whose text has a match. */
export function testsThatSay(pattern: RegExp): string[] {
  const source = new URL('src/', import.meta.url);
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.test.ts'))
    .filter((path) => pattern.test(readFileSync(new URL(path, source), 'utf8')))
    .map((path) => `src/${path.replaceAll('\\', '/')}`);
}

/** Files share their modules, since loading the app anew for each would be a third of the run. */
export function project(test: TestUserConfig): ViteUserConfig {
  return {
    // Vite would pick graphql's ES build while Yoga loads the CommonJS one, and the two do not mix.
    resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
    ssr: { resolve: { conditions: ['@farwatch/source', 'node'] } },
    test: { isolate: false, testTimeout: 60_000, hookTimeout: 300_000, ...test },
  };
}
