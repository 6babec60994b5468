import type { DossierEdit, DossierValue } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import type { Database } from '../../database/tables';

export interface StoredEdit extends DossierEdit {
  readonly id: number;
}

/** Oldest first. */
export async function readEdits(db: Database): Promise<StoredEdit[]> {
  const rows = await db.selectFrom('dossier_edits').selectAll().orderBy('id').execute();
  return rows.map((row) => ({
    id: row.id,
    sourceKeys: JSON.parse(row.source_keys) as string[],
    field: row.field,
    value: JSON.parse(row.value) as DossierValue,
    editedAt: row.edited_at,
  }));
}

/** Raise the `actor` counter with it, so that dossiers are made again. */
export async function deleteEdits(
  db: Database,
  isUnwanted: (edit: DossierEdit) => boolean,
): Promise<void> {
  const unwanted = (await readEdits(db)).filter(isUnwanted).map(({ id }) => id);
  for (const ids of batchesOf(unwanted)) {
    await db.deleteFrom('dossier_edits').where('id', 'in', ids).execute();
  }
}
