import type { ExposureChange } from '@farwatch/domain';
import { batchesOf, groupBy } from '../../database/batches';
import { flag, type Database, type Tables } from '../../database/tables';
import type { Installation } from '../../installation';
import { alertToExposures } from '../alerts/exposureAlerts';
import { assessCves } from './assessCves';
import { assetsOf, draftOf, productRows, type ListedAsset, type ProductRow } from './assets';
import { createPacer, findExposures, type Finding } from './findings';
import { matchProduct } from './knownProducts';

type Row = Tables['exposures'];
type Standing = Pick<Row, 'verdict' | 'product_ids' | 'is_unconfirmed' | 'was_kev'>;
type Clocked = Pick<Installation, 'db' | 'now'>;

function standingOf(findings: readonly Finding<ListedAsset>[], isKev: boolean): Standing {
  const ids = findings.map(({ asset }) => asset.row.id).sort((a, b) => a - b);
  const isAffected = findings.some(({ judgement }) => judgement.verdict === 'AFFECTED');
  const isPossible = findings.length > 0;
  return {
    verdict: isAffected ? 'AFFECTED' : isPossible ? 'POSSIBLY_AFFECTED' : 'NOT_AFFECTED',
    product_ids: `,${ids.join()},`,
    is_unconfirmed: flag(findings.every(({ judgement }) => judgement.reason === 'UNCONFIRMED')),
    was_kev: flag(isKev),
  };
}

function changeOf(before: Standing | undefined, after: Standing): ExposureChange | null {
  if (!before) return 'NEW';
  if (after.was_kev > before.was_kev) return 'ENTERED_KEV';
  if (after.verdict !== before.verdict || after.is_unconfirmed !== before.is_unconfirmed)
    return 'VERDICT';
  return gainsProduct(before, after) ? 'PRODUCTS' : null;
}

function gainsProduct(before: Standing, after: Standing): boolean {
  const known = new Set(before.product_ids.split(','));
  return after.product_ids.split(',').some((id) => !known.has(id));
}

/** A row that was put aside opens again when the grounds for that have gone. */
function statusAfter(before: Row, after: Standing): Row['status'] {
  if (before.status === 'ACCEPTED') return after.was_kev > before.was_kev ? 'OPEN' : 'ACCEPTED';
  return before.status !== 'INVESTIGATING' && gainsProduct(before, after) ? 'OPEN' : before.status;
}

/** Gives the rows that are new or have changed. */
async function storeExposures(
  db: Database,
  organisationId: number,
  findings: readonly Finding<ListedAsset>[],
  now: string,
): Promise<Row[]> {
  const changed: Row[] = [];
  const pace = createPacer();
  const byCve = groupBy(findings, ({ cveRow }) => cveRow);
  const ours = db.selectFrom('exposures').where('organisation_id', '=', organisationId);
  const current = await ours.select('cve_row').where('verdict', '!=', 'NOT_AFFECTED').execute();
  for (const batch of batchesOf(new Set([...byCve.keys(), ...current.map((row) => row.cve_row)]))) {
    const stored = await ours.selectAll().where('cve_row', 'in', batch).execute();
    const storedByCve = new Map(stored.map((row) => [row.cve_row, row]));
    const cves = await db
      .selectFrom('cves')
      .select(['id', 'is_kev'])
      .where('id', 'in', batch)
      .execute();
    const rows = cves.flatMap(({ id, is_kev }): Row | Row[] => {
      const before = storedByCve.get(id);
      const after = standingOf(byCve.get(id) ?? [], is_kev === 1);
      const change = changeOf(before, after);
      const fresh = { organisation_id: organisationId, cve_row: id, first_seen_at: now };
      const kept = before ?? { ...fresh, owner_id: null, note: '' };
      const status = before ? statusAfter(before, after) : 'OPEN';
      if (change) {
        changed.push({ ...kept, ...after, status, change, changed_at: now });
        return changed.slice(-1);
      }
      const isSame = before?.product_ids === after.product_ids && before.was_kev === after.was_kev;
      return before && !isSame ? { ...before, ...after } : [];
    });
    await pace();
    if (rows.length === 0) continue;
    await db
      .deleteFrom('exposures')
      .where('organisation_id', '=', organisationId)
      .where(
        'cve_row',
        'in',
        rows.map((row) => row.cve_row),
      )
      .execute();
    await db.insertInto('exposures').values(rows).execute();
  }
  return changed;
}

/** A name that matched nothing may have come to mean something. */
async function withLateMatches(db: Database, rows: readonly ProductRow[]): Promise<ProductRow[]> {
  const pace = createPacer();
  const matched: ProductRow[] = [];
  for (const row of rows) {
    matched.push({
      ...row,
      product_key: row.product_key ?? (await matchProduct(db, draftOf(row))),
    });
    await pace();
  }
  return matched;
}

/** Works outside any transaction, and starts again if the list or the CVEs change meanwhile. */
export async function refreshExposures(
  { db, now }: Clocked,
  organisationId: number,
  { isAlerting = false }: { readonly isAlerting?: boolean } = {},
): Promise<void> {
  const staleRevision = async (reader: Database): Promise<number | undefined> => {
    const list = await reader
      .selectFrom('product_lists')
      .select('revision')
      .where('organisation_id', '=', organisationId)
      .whereRef('revision', '!=', 'assessed_revision')
      .executeTakeFirst();
    return list?.revision;
  };
  for (let revision: number | undefined; (revision = await staleRevision(db)) !== undefined;) {
    const listed = await productRows(db, organisationId);
    const rows = await withLateMatches(db, listed);
    const findings = await findExposures(db, assetsOf(rows));
    const byProduct = groupBy(findings, ({ asset }) => asset.row.id);
    await db.transaction().execute(async (trx) => {
      if ((await staleRevision(trx)) !== revision) return;
      const changed = await storeExposures(trx, organisationId, findings, now().toISOString());
      if (isAlerting) await alertToExposures(trx, organisationId, changed, now());
      for (const [at, { id, product_key, exposure_count: before }] of rows.entries()) {
        const exposure_count = byProduct.get(id)?.length ?? 0;
        if (exposure_count === before && product_key === listed[at]?.product_key) continue;
        await trx
          .updateTable('owned_products')
          .set({ product_key, exposure_count })
          .where('id', '=', id)
          .execute();
      }
      await trx
        .updateTable('product_lists')
        .set({ assessed_revision: revision })
        .where('organisation_id', '=', organisationId)
        .execute();
    });
  }
}

/** New intelligence alerts an organisation. Its own edits to its list do not. */
export async function settleExposures(installation: Clocked): Promise<void> {
  await assessCves(installation.db, installation.now());
  const lists = await installation.db
    .selectFrom('product_lists')
    .select('organisation_id')
    .execute();
  for (const list of lists)
    await refreshExposures(installation, list.organisation_id, { isAlerting: true });
}
