import { mergeCve, parseCveId, type Cve, type CveParts } from '@farwatch/domain';
import type { Database } from '../../database/tables';

export interface StoredCve extends Cve {
  readonly id: number;
  readonly areNicknamesEdited: boolean;
}

export async function readCveParts(
  db: Database,
  cveIds: readonly string[],
): Promise<Map<string, CveParts>> {
  const sources = await db
    .selectFrom('source_records')
    .select(['kind', 'key', 'data'])
    .where('kind', 'in', ['nvd', 'cve5', 'kev', 'epss'])
    .where('key', 'in', cveIds)
    .execute();
  const parts = new Map<string, CveParts>();
  for (const { kind, key, data } of sources)
    parts.set(key, { ...parts.get(key), [kind]: JSON.parse(data) as unknown });
  return parts;
}

/** Sources are merged on reading, so that the order in which they came cannot matter. */
export async function readCves(db: Database, ids: readonly number[]): Promise<StoredCve[]> {
  const cves = await db.selectFrom('cves').selectAll().where('id', 'in', ids).execute();
  if (cves.length === 0) return [];
  const parts = await readCveParts(
    db,
    cves.map((cve) => cve.cve_id),
  );
  return cves.map(({ id, cve_id, edited_nicknames }) => ({
    id,
    ...mergeCve(parts.get(cve_id) ?? {}),
    ...(edited_nicknames !== null && { nicknames: JSON.parse(edited_nicknames) as string[] }),
    areNicknamesEdited: edited_nicknames !== null,
  }));
}

export async function findCve(db: Database, typedId: string): Promise<StoredCve | undefined> {
  const row = await db
    .selectFrom('cves')
    .select('id')
    .where('cve_id', '=', parseCveId(typedId) ?? '')
    .executeTakeFirst();
  return row && (await readCves(db, [row.id]))[0];
}
