import { nameLetters, nameWords, parseCpe, productKeyOf } from '@farwatch/domain';
import type { KnownProduct, ProductDraft } from '@farwatch/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Database } from '../../database/tables';

const MOST_SUGGESTIONS = 8;
/** A bare name is taken to mean the product that has this share of its namesakes' CVEs. */
const CLEAR_MAJORITY = 0.8;

const contains = (word: string): Expression<SqlBool> => sql`full_letters like ${`%${word}%`}`;

async function knownWhere(db: Database, condition: Expression<SqlBool>): Promise<KnownProduct[]> {
  const shortest = db
    .selectFrom('known_products')
    .select(['key', 'label'])
    .where(condition)
    .orderBy('is_in_nvd', 'desc')
    .orderBy(sql`length(name_letters)`)
    .orderBy('key')
    .limit(300);
  const products = await db
    .selectFrom(shortest.as('known'))
    .select(({ selectFrom }) => [
      'key',
      'label',
      selectFrom('cve_claims')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('product_key', '=', 'known.key')
        .$asScalar()
        .$notNull()
        .as('cveCount'),
    ])
    .execute();
  return products.filter(({ cveCount }) => cveCount > 0).sort((a, b) => b.cveCount - a.cveCount);
}

export async function knownProduct(db: Database, key: string): Promise<KnownProduct | undefined> {
  return (await knownWhere(db, sql`key = ${key}`))[0];
}

/** The key of the product that a draft means. Null when none is known, or it may mean several. */
export async function matchProduct(db: Database, draft: ProductDraft): Promise<string | null> {
  const cpe = draft.cpe ? parseCpe(draft.cpe) : null;
  if (cpe) return productKeyOf(cpe.vendor, cpe.product);
  const { vendor, name } = draft;
  const key = vendor ? productKeyOf(vendor, name) : null;
  if (key && (await knownProduct(db, key))) return key;

  const letters = nameLetters(name);
  const namesakes = await knownWhere(
    db,
    sql`name_letters = ${letters} or full_letters = ${letters}`,
  );
  const vendorWords = nameWords(vendor ?? '');
  const candidates = vendor
    ? namesakes.filter((one) => vendorWords.includes(one.key.split(':')[0] ?? ''))
    : namesakes;
  const total = candidates.reduce((sum, { cveCount }) => sum + cveCount, 0);
  const best = candidates.find(({ cveCount }) => cveCount >= total * CLEAR_MAJORITY);
  if (!best || best.cveCount > 2) return best?.key ?? null;
  // One stray record's 'Exchange' must not stand in for Exchange Server.
  const [longer] = await knownWhere(db, sql`key > ${best.key} and key < ${`${best.key}~`}`);
  return longer && longer.cveCount >= 10 * best.cveCount ? null : best.key;
}

/** In 'Windows 10' the number is part of the name. */
export async function withNumberInName(db: Database, draft: ProductDraft): Promise<ProductDraft> {
  if (draft.cpe || !/^\d+(?:\.\d)?$/.test(draft.version ?? '')) return draft;
  const whole = { vendor: draft.vendor, name: `${draft.name} ${draft.version}` };
  const key = await matchProduct(db, whole);
  const [known] = key ? await knownWhere(db, sql`key = ${key} and is_in_nvd = 1`) : [];
  return known?.label.endsWith(` ${draft.version}`) ? whole : draft;
}

/** Those with all the words; failing that, those with most of them or of their beginnings. */
export async function suggestProducts(db: Database, text: string): Promise<KnownProduct[]> {
  const words = [...new Set(nameWords(text))].slice(0, 8).map((word) => word.slice(0, 60));
  if (words.join('').length < 2) return [];
  const withAll = await knownWhere(db, sql`${sql.join(words.map(contains), sql` and `)}`);
  const stems = words.filter((word) => word.length > 2).flatMap((word) => [word, word.slice(0, 4)]);
  const found = new Map(withAll.map((product) => [product.key, product]));
  for (const stem of withAll.length > 0 ? [] : [...new Set(stems)].slice(0, 8)) {
    for (const product of await knownWhere(db, contains(stem))) found.set(product.key, product);
  }
  const likeness = ({ key }: KnownProduct): number =>
    stems.filter((stem) => key.includes(stem)).join('').length +
    (words.includes(key.split(':')[1] ?? '') ? 3 : 0);
  return [...found.values()]
    .sort((a, b) => likeness(b) - likeness(a) || b.cveCount - a.cveCount)
    .slice(0, MOST_SUGGESTIONS);
}
