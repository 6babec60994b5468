import { raise } from '../database/counters';
import { writeSetting } from '../database/settings';
import type { Database } from '../database/tables';
import type { Installation } from '../installation';
import { deleteEdits } from '../modules/actors/edits';
import { queueForIndexing } from '../search/indexQueue';
import { settle } from '../settle';
import { removeSampleProducts } from './sampleExposure';

const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

async function removeRecords(db: Database): Promise<void> {
  for (const table of ['feed_entries', 'feed_objects'] as const)
    await db.deleteFrom(table).where('is_sample', '=', 1).execute();
  for (const table of ['reports', 'sightings'] as const) {
    await queueForIndexing(
      db,
      table,
      idsOf(await db.deleteFrom(table).where('is_sample', '=', 1).returning('id').execute()),
    );
  }
  await db.deleteFrom('drafts').where('is_sample', '=', 1).execute();
  await db
    .deleteFrom('sighting_actors')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('sightings').select('id').whereRef('actor_name', '=', 'name'))),
    )
    .execute();

  const sampleKeys = db.selectFrom('source_records').select('key').where('is_sample', '=', 1);
  await db.deleteFrom('actor_images').where('source_key', 'in', sampleKeys).execute();
  const sampleActors = new Set(
    (await sampleKeys.where('kind', '=', 'actor').execute()).map(({ key }) => key),
  );
  await deleteEdits(db, ({ sourceKeys }) => sourceKeys.every((key) => sampleActors.has(key)));
  const cves = idsOf(
    await db.selectFrom('cves').select('id').where('cve_id', 'in', sampleKeys).execute(),
  );
  await db.deleteFrom('cve_revisions').where('is_sample', '=', 1).execute();
  const removed = await db
    .deleteFrom('source_records')
    .where('is_sample', '=', 1)
    .returning('kind')
    .execute();
  for (const kind of new Set(removed.map((row) => row.kind))) await raise(db, kind);
  if (cves.length === 0) return;
  const described = db
    .selectFrom('source_records')
    .select('key')
    .where('kind', 'in', ['nvd', 'cve5', 'kev']);
  await db
    .deleteFrom('cves')
    .where('id', 'in', cves)
    .where('cve_id', 'not in', described)
    .execute();
  await queueForIndexing(db, 'cves', cves);
}

/** An organisation or subscription that something real has come to depend on stays, as a real one. */
async function removeAccounts(db: Database): Promise<void> {
  await db.deleteFrom('audit_log').where('is_sample', '=', 1).execute();
  // Their keys are digests, so those of the sample's accounts cannot be picked out.
  await db.deleteFrom('rate_limit_hits').execute();
  await db.deleteFrom('maintenance_windows').where('is_sample', '=', 1).execute();
  await db
    .deleteFrom('watched_iocs')
    .where('added_by', 'in', db.selectFrom('users').select('id').where('is_sample', '=', 1))
    .execute();
  await db.deleteFrom('users').where('is_sample', '=', 1).execute();
  await db
    .deleteFrom('organisations')
    .where('is_sample', '=', 1)
    .where('id', 'not in', db.selectFrom('users').select('organisation_id'))
    .where('id', 'not in', db.selectFrom('report_organisations').select('organisation_id'))
    .where(
      'id',
      'not in',
      db.selectFrom('sightings').select('owner_id').where('owner_id', 'is not', null),
    )
    .execute();
  await db
    .deleteFrom('subscriptions')
    .where('is_sample', '=', 1)
    .where('id', 'not in', db.selectFrom('organisation_subscriptions').select('subscription_id'))
    .where('id', 'not in', db.selectFrom('report_subscriptions').select('subscription_id'))
    .execute();
  for (const table of ['organisations', 'subscriptions'] as const) {
    await db.updateTable(table).set({ is_sample: 0 }).execute();
  }
}

export async function removeSample(installation: Installation): Promise<void> {
  await installation.db.transaction().execute(async (trx) => {
    await removeRecords(trx);
    await removeSampleProducts(trx);
    await removeAccounts(trx);
    await writeSetting(trx, 'sample', 'removed');
  });
  await settle(installation);
}
