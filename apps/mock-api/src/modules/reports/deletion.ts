import type { Context } from '../../http/context';
import { forbidden } from '../../http/policy';
import { catchUpIndex } from '../../search/catchUpIndex';
import { queueForIndexing } from '../../search/indexQueue';
import type { Viewer } from '../accounts/viewer';
import { requireReport } from './lookUp';
import type { ReportRow } from './summaries';
import type { Shelf } from './visibility';

export function canDelete(viewer: Viewer, report: ReportRow): boolean {
  if (!viewer.ability.can('delete', 'report')) return false;
  return viewer.role === 'GLBADM' || report.created_by === viewer.userId;
}

export async function deleteReport(context: Context, id: string, shelf: Shelf): Promise<void> {
  const report = await requireReport(context, id, [shelf]);
  if (!canDelete(context.viewer, report)) throw forbidden();
  await context.db.transaction().execute(async (trx) => {
    await trx.deleteFrom('reports').where('id', '=', report.id).execute();
    await queueForIndexing(trx, 'reports', [report.id]);
  });
  await catchUpIndex(context, undefined, ['reports']);
}
