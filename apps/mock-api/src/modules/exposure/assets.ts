import { parseCpe, releaseOf, type ProductDraft } from '@farwatch/domain';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../database/tables';
import type { Asset } from './findings';

/** `label` is null while no CVE names the product. */
export type ProductRow = Selectable<Tables['owned_products']> & { label: string | null };
export type ListedAsset = Asset & { readonly row: ProductRow };

export function productRows(db: Database, organisationId: number): Promise<ProductRow[]> {
  return db
    .selectFrom('owned_products as owned')
    .selectAll('owned')
    .select(({ selectFrom, exists }) =>
      selectFrom('known_products')
        .select('label')
        .whereRef('key', '=', 'owned.product_key')
        .where(
          exists(
            selectFrom('cve_claims')
              .select('cve_row')
              .whereRef('cve_claims.product_key', '=', 'owned.product_key'),
          ),
        )
        .as('label'),
    )
    .where('organisation_id', '=', organisationId)
    .orderBy('id')
    .execute();
}

export function draftOf({ name, vendor, cpe }: ProductRow): ProductDraft {
  return { name, vendor: vendor ?? undefined, cpe: cpe ?? undefined };
}

export function assetsOf(rows: readonly ProductRow[]): ListedAsset[] {
  return rows.flatMap((row) => {
    const release = releaseOf(row.version, row.cpe ? parseCpe(row.cpe) : null);
    return row.product_key ? { key: row.product_key, release, row } : [];
  });
}
