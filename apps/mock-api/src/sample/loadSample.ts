import { readSetting, writeSetting } from '../database/settings';
import type { Database } from '../database/tables';
import { storeAddressed } from '../import/store/storeAddressed';
import type { Installation } from '../installation';
import { addOrganisation } from '../modules/accounts/organisations';
import { addUser } from '../modules/accounts/users';
import { settle } from '../settle';
import { sampleContent, type SampleContent } from './content';
import { removeSample } from './removeSample';
import { addSampleProducts } from './sampleExposure';
import { addSampleRequests } from './sampleRequests';
import { addSampleVisits } from './sampleVisits';

async function addAccounts(
  db: Database,
  { organisations, users }: SampleContent,
  now: Date,
): Promise<void> {
  for (const { domain, ...organisation } of organisations) {
    await addOrganisation(db, { ...organisation, domains: [domain], isSample: true }, now);
  }
  for (const user of users) await addUser(db, { ...user, isSample: true }, now);
}

/** Loads the sample with today's dates, in place of any that is there, whole or in part. */
export async function loadSample(installation: Installation): Promise<void> {
  const { db, now } = installation;
  if (await readSetting(db, 'sample')) await removeSample(installation);
  const content = sampleContent(now());
  await db.transaction().execute(async (trx) => {
    await addAccounts(trx, content, now());
    await addSampleRequests(trx, now());
    await writeSetting(trx, 'sample', 'loading');
  });
  await addSampleVisits(installation);
  await storeAddressed(installation, content.records, true);
  await writeSetting(db, 'sample', 'loaded');
  await settle(installation);
  await addSampleProducts(installation);
}
