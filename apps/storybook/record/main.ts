import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROLES, type PortalConfig } from '@farwatch/domain';
import { ensureChromium } from '../../../scripts/install-chromium.js';
import { buildApps } from '../../../scripts/run.js';
import { launch } from '../browser/launch';
import { NEXT_STEPS, recordingPath, type RecordedVisit } from '../src/screens/screens';
import { recordVisit } from './recordVisit';
import { withSampleServer } from './sampleServer';

const PUBLIC = join(import.meta.dirname, '../public');
const WORKER = createRequire(import.meta.url).resolve('msw/mockServiceWorker.js');

await ensureChromium();
if (!process.env.FARWATCH_E2E_COMMAND) buildApps();
await mkdir(join(PUBLIC, 'recordings'), { recursive: true });
await copyFile(WORKER, join(PUBLIC, 'mockServiceWorker.js'));

await withSampleServer(async (url) => {
  const { sampleAccounts } = (await (await fetch(`${url}/api/config`)).json()) as PortalConfig;
  const browser = await launch();
  try {
    let known: Partial<RecordedVisit['addresses']> = {};
    // One at a time, since a visit leaves traces that the next one sees.
    for (const role of ROLES) {
      const account = sampleAccounts.find((one) => one.role === role);
      if (!account) throw new Error(`The sample has no account with the role ${role}.`);
      const nextSteps = role === ROLES[0] ? NEXT_STEPS : [];
      const visit = await recordVisit(browser, url, account.email, known, nextSteps);
      known = visit.addresses;
      await writeFile(join(PUBLIC, recordingPath(role)), JSON.stringify(visit, null, 1));
      console.log(`Recorded ${Object.keys(visit.replies).length} replies to ${role}.`);
    }
  } finally {
    await browser.close();
  }
});
