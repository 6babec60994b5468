import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicApiOf, snapshotOf } from '../publicApi.js';
import { PACKAGES } from '../workspace.js';

export function checkPublicApi({ scratch }) {
  const changed = PACKAGES.filter((name) => {
    const built = publicApiOf(name);
    if (built === readFileSync(snapshotOf(name), 'utf8').replaceAll('\r\n', '\n')) return false;
    const path = join(scratch, `${name}.txt`);
    writeFileSync(path, built);
    spawnSync('git', ['--no-pager', 'diff', '--no-index', snapshotOf(name), path], {
      stdio: 'inherit',
    });
    return true;
  });
  if (changed.length === 0) return 'as in the snapshots';
  throw new Error(
    `The public API of ${changed.join(' and ')} changed. If that is meant, run \`npm run api:update\` and \`npm run changeset\`.`,
  );
}
