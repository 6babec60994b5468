import { setImmediate as letOthersRun } from 'node:timers/promises';
import { claimsOf, nameLetters, productLabel } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { digestOf } from '../../database/digests';
import { flag, type Database, type Tables } from '../../database/tables';
import { noteCves } from '../alerts/arrivals';
import { readCves, type StoredCve } from '../cves/records';

const BATCH_SIZE = 1000;

async function storeKnownProducts(
  db: Database,
  products: Iterable<Tables['known_products']>,
): Promise<void> {
  for (const batch of batchesOf(products, 200)) {
    await db
      .insertInto('known_products')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .column('key')
          .doUpdateSet(({ ref }) => ({ label: ref('excluded.label'), is_in_nvd: 1 }))
          .whereRef('known_products.is_in_nvd', '<', 'excluded.is_in_nvd'),
      )
      .execute();
  }
}

async function assess(db: Database, cves: readonly StoredCve[], now: Date): Promise<void> {
  const stale = await db
    .selectFrom('cves')
    .select(['id', 'claims_digest', 'is_kev'])
    .where(
      'id',
      'in',
      cves.map(({ id }) => id),
    )
    .where('is_assessed', '=', 0)
    .execute();
  const digests = new Map(stale.map((row) => [row.id, row.claims_digest]));
  const changed: number[] = [];
  const rows: Tables['cve_claims'][] = [];
  const known = new Map<string, Tables['known_products']>();
  const standings = [];

  for (const cve of cves.filter(({ id }) => digests.has(id))) {
    const products = [...claimsOf(cve)];
    const texts = products.map(([, { claims }]) => JSON.stringify(claims));
    const digest = digestOf([cve.cisaKev, ...products.map(([key]) => key), ...texts].join());
    standings.push({
      id: cve.id,
      cve_id: cve.cveId,
      is_kev: flag(cve.cisaKev),
      epss: cve.epssScore,
      score: cve.cvssScore,
      claims_digest: digest,
    });
    // A day's new EPSS scores touch every CVE and change no claim.
    if (digest === digests.get(cve.id)) continue;
    changed.push(cve.id);
    for (const [at, [key, { vendor, product, claims }]] of products.entries()) {
      rows.push({ product_key: key, cve_row: cve.id, claims: texts[at] ?? '' });
      const isInNvd = claims.nvd !== undefined;
      if (flag(isInNvd) <= (known.get(key)?.is_in_nvd ?? -1)) continue;
      const label = productLabel(vendor, product);
      const [vendorLetters = '', name = ''] = key.split(':');
      known.set(key, {
        key,
        label,
        name_letters: name,
        full_letters: vendorLetters === name ? nameLetters(label) : vendorLetters + name,
        is_in_nvd: flag(isInNvd),
      });
    }
  }
  if (standings.length === 0) return;
  await noteCves(db, stale, cves, now);

  await db
    .insertInto('cves')
    .values(standings)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        is_assessed: 1,
        is_kev: ref('excluded.is_kev'),
        epss: ref('excluded.epss'),
        score: ref('excluded.score'),
        claims_digest: ref('excluded.claims_digest'),
      })),
    )
    .execute();
  if (changed.length === 0) return;
  await db.deleteFrom('cve_claims').where('cve_row', 'in', changed).execute();
  for (const batch of batchesOf(rows, 200))
    await db.insertInto('cve_claims').values(batch).execute();
  await storeKnownProducts(db, known.values());
  await db
    .updateTable('product_lists')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .execute();
}

/** For the indexer: reading is the dearest part of both jobs, so they share it. */
export function readAndAssessCves(
  db: Database,
  ids: readonly number[],
  now: Date,
): Promise<StoredCve[]> {
  return db.transaction().execute(async (trx) => {
    const cves = await readCves(trx, ids);
    await assess(trx, cves, now);
    return cves;
  });
}

/** Derives the claims of the CVEs that indexing has not. Several processes may run this at once. */
export async function assessCves(db: Database, now: Date): Promise<void> {
  const stale = db.selectFrom('cves').select('id').where('is_assessed', '=', 0).orderBy('id');
  for (
    let rows;
    (rows = await stale.limit(BATCH_SIZE).execute()).length > 0;
    await letOthersRun()
  ) {
    await readAndAssessCves(
      db,
      rows.map(({ id }) => id),
      now,
    );
  }
}
