import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { forbidden } from '../../http/policy';
import { catchUpIndex } from '../../search/catchUpIndex';
import { queueForIndexing } from '../../search/indexQueue';
import type { Viewer } from '../accounts/viewer';
import { audit } from '../audit/record';
import { requireReport } from './lookUp';
import type { ReportRow } from './summaries';
import type { Shelf } from './visibility';

export function canDelete(viewer: Viewer, report: ReportRow): boolean {
  if (!viewer.ability.can('delete', 'report')) return false;
  return viewer.role === 'GLBADM' || report.created_by === viewer.userId;
}

/** Call it in a transaction. */
export async function removeReport(db: Database, id: number): Promise<void> {
  await db.deleteFrom('reports').where('id', '=', id).execute();
  await queueForIndexing(db, 'reports', [id]);
}

export async function deleteReport(context: Context, id: string, shelf: Shelf): Promise<void> {
  const report = await requireReport(context, id, [shelf]);
  if (!canDelete(context.viewer, report)) throw forbidden();
  await context.db.transaction().execute(async (trx) => {
    await removeReport(trx, report.id);
    await audit({ ...context, db: trx }, 'reportDeleted', report.title);
  });
  await catchUpIndex(context, undefined, ['reports']);
}
