import { writeFileSync } from 'node:fs';
import { publicApiOf, snapshotOf } from './publicApi.js';
import { PACKAGES } from './workspace.js';

for (const name of PACKAGES) writeFileSync(snapshotOf(name), publicApiOf(name));
console.log(
  'Review the changes to packages/*/public-api.txt, and describe them with `npm run changeset`.',
);
