import {
  LONGEST_PRODUCT_NAME,
  MOST_PRODUCTS,
  nameLetters,
  parseCpe,
  releaseOf,
} from '@farwatch/domain';
import type { OwnedProduct, ProductDraft, ProductsAdded } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { productRows, type ProductRow } from './assets';
import { createPacer } from './findings';
import { knownProduct, matchProduct, withNumberInName } from './knownProducts';
import { refreshExposures } from './refreshExposures';

/** With `key`, the known product was picked and is not looked for. */
export type NewProduct = ProductDraft & { readonly key?: string };
type Entry = Pick<ProductRow, 'name' | 'vendor' | 'version' | 'cpe' | 'product_key'>;

function identityOf({ name, vendor, version, cpe, product_key }: Entry): string {
  const release = releaseOf(version, cpe ? parseCpe(cpe) : null);
  return JSON.stringify([product_key ?? nameLetters(`${vendor ?? ''}${name}`), release]);
}

function checkLength(text: string | null | undefined): void {
  if (!text || text.length <= LONGEST_PRODUCT_NAME) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    say('exposure:nameTooLong', { text: text.slice(0, 40), count: LONGEST_PRODUCT_NAME }),
  );
}

const tooMany = (count: number): Refusal =>
  new Refusal('TOO_LARGE', say('exposure:listFull', { count: MOST_PRODUCTS, total: count }));

async function checkedKey(db: Database, key: string): Promise<string> {
  if (await knownProduct(db, key)) return key;
  throw new Refusal('BAD_USER_INPUT', say('exposure:unknownProduct', { name: key.slice(0, 100) }));
}

export async function markStale(db: Database, organisationId: number): Promise<void> {
  await db
    .insertInto('product_lists')
    .values({ organisation_id: organisationId, revision: 1, assessed_revision: 0 })
    .onConflict((conflict) =>
      conflict
        .column('organisation_id')
        .doUpdateSet((row) => ({ revision: row('product_lists.revision', '+', 1) })),
    )
    .execute();
}

export async function storeProducts(
  db: Database,
  organisationId: number,
  drafts: readonly NewProduct[],
  isSample = false,
): Promise<ProductsAdded> {
  const distinct = new Map(drafts.map((draft) => [JSON.stringify(draft), draft]));
  if (distinct.size > MOST_PRODUCTS) throw tooMany(distinct.size);
  const pace = createPacer();
  const entries: Entry[] = [];
  for (const given of distinct.values()) {
    const draft: NewProduct = given.key ? given : await withNumberInName(db, given);
    const { name, vendor, version, cpe, key } = draft;
    [name, vendor, version, cpe].forEach(checkLength);
    if (!name.trim()) throw new Refusal('BAD_USER_INPUT', say('exposure:nameMissing'));
    entries.push({
      name: name.trim(),
      vendor: vendor || null,
      version: version?.trim() || null,
      cpe: cpe ?? null,
      product_key: await (key ? checkedKey(db, key) : matchProduct(db, draft)),
    });
    await pace();
  }
  return db.transaction().execute(async (trx) => {
    const before = await productRows(trx, organisationId);
    const seen = new Set(before.map(identityOf));
    const fresh = entries.filter((entry) => seen.size < seen.add(identityOf(entry)).size);
    if (before.length + fresh.length > MOST_PRODUCTS) throw tooMany(before.length + fresh.length);
    const common = {
      organisation_id: organisationId,
      exposure_count: 0,
      is_sample: flag(isSample),
    };
    for (const batch of batchesOf(fresh)) {
      const rows = batch.map((entry) => ({ ...entry, ...common, public_id: randomId() }));
      await trx.insertInto('owned_products').values(rows).execute();
    }
    await markStale(trx, organisationId);
    const added = (await productRows(trx, organisationId)).slice(before.length);
    return {
      added: added.length,
      alreadyListed: drafts.length - added.length,
      unmatched: added.filter(({ label }) => label === null).length,
    };
  });
}

export async function addProducts(
  context: Context,
  drafts: readonly NewProduct[],
): Promise<ProductsAdded> {
  if (drafts.length === 0) throw new Refusal('BAD_USER_INPUT', say('exposure:nothingFound'));
  const { id } = context.viewer.organisation;
  const added = await storeProducts(context.db, id, drafts);
  await refreshExposures(context, id);
  return added;
}

/** The unmatched first, since they need someone's attention. */
export async function listProducts({ db, viewer }: Context): Promise<OwnedProduct[]> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const titleOf = ({ label, name, version }: ProductRow): string =>
    `${label ?? name} ${version ?? ''}`;
  return (await productRows(db, viewer.organisation.id))
    .sort(
      (a, b) => flag(Boolean(a.label)) - flag(Boolean(b.label)) || compare(titleOf(a), titleOf(b)),
    )
    .map(({ public_id, name, vendor, version, product_key: key, label, exposure_count }) => ({
      id: public_id,
      name:
        vendor && !nameLetters(name).startsWith(nameLetters(vendor)) ? `${vendor} ${name}` : name,
      version,
      match: key && label ? { key, label } : null,
      exposureCount: exposure_count,
    }));
}

/** Another organisation's product and a missing one give the same error. */
export const noSuchProduct = (): Refusal => new Refusal('NOT_FOUND', say('exposure:noProduct'));

export async function editProduct(
  context: Context,
  { id, key, version }: { id: string; key?: string | null; version?: string | null },
): Promise<void> {
  const { db, viewer } = context;
  checkLength(version);
  await db.transaction().execute(async (trx) => {
    const rows = await productRows(trx, viewer.organisation.id);
    const row = rows.find(({ public_id }) => public_id === id);
    if (!row) throw noSuchProduct();
    const isOther = Boolean(key) && key !== row.product_key;
    const changes = {
      product_key: key && isOther ? await checkedKey(trx, key) : row.product_key,
      version: version === undefined ? row.version : version?.trim() || null,
    };
    // A CPE name's update and edition describe the release that it named.
    const cpe = isOther || changes.version !== row.version ? null : row.cpe;
    const identity = identityOf({ ...row, ...changes, cpe });
    if (rows.some((other) => other !== row && identityOf(other) === identity))
      throw new Refusal('BAD_USER_INPUT', say('exposure:alreadyListed'));
    await trx
      .updateTable('owned_products')
      .set({ ...changes, cpe })
      .where('id', '=', row.id)
      .execute();
    await markStale(trx, viewer.organisation.id);
  });
  await refreshExposures(context, viewer.organisation.id);
}

export async function removeProducts(context: Context, ids: readonly string[]): Promise<void> {
  const { id: organisationId } = context.viewer.organisation;
  await context.db.transaction().execute(async (trx) => {
    for (const batch of batchesOf(new Set(ids))) {
      const removed = await trx
        .deleteFrom('owned_products')
        .where('organisation_id', '=', organisationId)
        .where('public_id', 'in', batch)
        .returning('id')
        .execute();
      if (removed.length < batch.length) throw noSuchProduct();
    }
    await markStale(trx, organisationId);
  });
  await refreshExposures(context, organisationId);
}
