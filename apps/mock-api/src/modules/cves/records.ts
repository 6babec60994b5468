import { mergeCve, type Cve, type CveParts } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import type { Database } from '../../database/tables';

export interface StoredCve extends Cve {
  readonly id: number;
}

/** Sources are merged on reading, so that the order in which they came cannot matter. */
export async function readCves(db: Database, ids: readonly number[]): Promise<StoredCve[]> {
  const cves = await db.selectFrom('cves').selectAll().where('id', 'in', ids).execute();
  if (cves.length === 0) return [];
  const sources = await db
    .selectFrom('source_records')
    .select(['kind', 'key', 'data'])
    .where('kind', 'in', ['nvd', 'cve5', 'kev', 'epss'])
    .where(
      'key',
      'in',
      cves.map((cve) => cve.cve_id),
    )
    .execute();
  const sourcesByCve = groupBy(sources, ({ key }) => key);
  return cves.map(({ id, cve_id }) => {
    const parts = (sourcesByCve.get(cve_id) ?? []).map(({ kind, data }) => [
      kind,
      JSON.parse(data),
    ]);
    return { id, ...mergeCve(Object.fromEntries(parts) as CveParts) };
  });
}
