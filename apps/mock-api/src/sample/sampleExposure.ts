import type { Database } from '../database/tables';
import type { Installation } from '../installation';
import { readCves } from '../modules/cves/records';
import { markStale, storeProducts } from '../modules/exposure/productList';
import { refreshExposures } from '../modules/exposure/refreshExposures';
import { PRODUCT_LISTS } from './content/productLists';

/** As if the list had been there all along. */
async function backdate(db: Database, organisationId: number): Promise<void> {
  const exposures = await db
    .selectFrom('exposures')
    .select('cve_row')
    .where('organisation_id', '=', organisationId)
    .execute();
  for (const { id, created } of await readCves(
    db,
    exposures.map((row) => row.cve_row),
  )) {
    if (!created) continue;
    await db
      .updateTable('exposures')
      .set({ first_seen_at: created, changed_at: created })
      .where('organisation_id', '=', organisationId)
      .where('cve_row', '=', id)
      .execute();
  }
}

export async function addSampleProducts(installation: Installation): Promise<void> {
  const { db } = installation;
  const organisations = await db
    .selectFrom('organisations')
    .select(['id', 'name'])
    .where('is_sample', '=', 1)
    .execute();
  for (const { id, name } of organisations) {
    const products = PRODUCT_LISTS[name];
    if (!products) continue;
    await storeProducts(db, id, products, true);
    await refreshExposures(installation, id);
    await db.transaction().execute((trx) => backdate(trx, id));
  }
}

/** Any list may have matched the sample's CVEs, so all are assessed again. */
export async function removeSampleProducts(db: Database): Promise<void> {
  await db.deleteFrom('owned_products').where('is_sample', '=', 1).execute();
  await db
    .deleteFrom('known_products')
    .where('key', 'not in', db.selectFrom('cve_claims').select('product_key'))
    .execute();
  const lists = await db.selectFrom('product_lists').select('organisation_id').execute();
  for (const list of lists) await markStale(db, list.organisation_id);
}
