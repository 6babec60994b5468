import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FEEDS =
  process.env.FARWATCH_TEST_FEEDS ?? resolve(import.meta.dirname, '../../../../../shared/feeds');

/** For `describe.skipIf`: the public feed files are not part of the repository. */
export const lacksFeeds: boolean = !existsSync(FEEDS);

if (lacksFeeds) {
  if (process.env.CI) throw new Error(`CI needs the real feed files in ${FEEDS}.`);
  console.warn(`Skipped: tests on real feed files, because ${FEEDS} is absent.`);
}

export function feedPath(...parts: string[]): string {
  return join(FEEDS, ...parts);
}
