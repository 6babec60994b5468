import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeAddressed } from '../src/import/store/storeAddressed';
import { openInstallation } from '../src/installation';
import { addOrganisation } from '../src/modules/accounts/organisations';
import { settle } from '../src/settle';
import { megabytesIn } from './command';
import { generateCorpus, ORGANISATIONS, SUBSCRIPTIONS } from './corpus';

// A process of its own, so that each size starts cold and its CPU time is the load's alone.

const [folder = '', seed, scale] = process.argv.slice(2);
rmSync(folder, { recursive: true, force: true });
const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
const installation = await openInstallation(folder, { isBulkLoad: true });
for (const name of ORGANISATIONS) {
  const draft = { name, domains: ['bench.example'], subscriptions: SUBSCRIPTIONS.slice(0, 3) };
  await addOrganisation(installation.db, draft, installation.now());
}
await storeAddressed(installation, generateCorpus({ seed: Number(seed), scale: Number(scale) }));
await settle(installation);
await installation.close();
const { user, system } = process.cpuUsage(cpuBefore);
const load = {
  seconds: (performance.now() - started) / 1000,
  cpuSeconds: (user + system) / 1e6,
  megabytes: megabytesIn(folder),
};
writeFileSync(join(folder, 'load.json'), JSON.stringify(load));
