import { setImmediate as letOthersRun } from 'node:timers/promises';
import { claimsOf, nameLetters, productLabel } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { digestOf } from '../../database/digests';
import { flag, type Database, type Tables } from '../../database/tables';
import { readCves } from '../cves/records';

const BATCH_SIZE = 1000;
const MOST_REMEMBERED = 50_000;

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

/** Gives the number of CVEs taken on. `named` has the products just stored, and if NVD names them. */
async function assessBatch(db: Database, named: Map<string, boolean>): Promise<number> {
  const stale = await db
    .selectFrom('cves')
    .select(['id', 'claims_digest'])
    .where('is_assessed', '=', 0)
    .orderBy('id')
    .limit(BATCH_SIZE)
    .execute();
  const digests = new Map(stale.map((row) => [row.id, row.claims_digest]));
  const changed: number[] = [];
  const rows: Tables['cve_claims'][] = [];
  const known = new Map<string, Tables['known_products']>();
  const standings = [];

  for (const cve of await readCves(db, [...digests.keys()])) {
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
      if (named.get(key) === true || named.get(key) === isInNvd) continue;
      named.set(key, isInNvd);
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
  if (standings.length === 0) return 0;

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
  if (changed.length === 0) return stale.length;
  await db.deleteFrom('cve_claims').where('cve_row', 'in', changed).execute();
  for (const batch of batchesOf(rows, 200))
    await db.insertInto('cve_claims').values(batch).execute();
  await storeKnownProducts(db, known.values());
  await db
    .updateTable('product_lists')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .execute();
  return stale.length;
}

/** Derives the claims of every CVE that has changed. Several processes may run this at once. */
export async function assessCves(db: Database): Promise<void> {
  const stale = db.selectFrom('cves').select('id').where('is_assessed', '=', 0).limit(1);
  const named = new Map<string, boolean>();
  const assess = (trx: Database): Promise<number> => assessBatch(trx, named);
  while ((await stale.executeTakeFirst()) && (await db.transaction().execute(assess)) > 0) {
    if (named.size > MOST_REMEMBERED) named.clear();
    await letOthersRun();
  }
}
