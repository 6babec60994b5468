import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { ROOT } from '../../scripts/run.js';
import { folderOf, manifestIn, PACKAGES, runIn } from '../workspace.js';

export async function checkManifests({ tarballs }) {
  for (const [index, path] of (await tarballs()).entries()) {
    const tarball = new Uint8Array(readFileSync(path)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning', strict: true });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );

    // The other entry points are CSS, JSON and GraphQL, which have no types to get wrong.
    const { exports } = manifestIn(folderOf(PACKAGES[index]));
    const code = Object.keys(exports).filter((entry) => exports[entry].types);
    await runIn(
      ROOT,
      'npx',
      'attw',
      path,
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      '--entrypoints',
      ...code,
    );
  }
  return 'clean under publint and attw';
}

export async function checkSizes() {
  const sizes = JSON.parse(await runIn(ROOT, 'npx', 'size-limit', '--json'));
  return sizes.map(({ name, size }) => `${name} ${(size / 1000).toFixed(1)} kB`).join(', ');
}
