import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { readableReports, type Shelf } from '../reports/visibility';
import type { Actor } from './directory';

/** The reports that name an actor, among those that the viewer may read. */
export function reportsOn(
  context: Context,
  { tag }: Actor,
  shelves?: readonly Shelf[],
): SelectQueryBuilder<Tables, 'reports', object> {
  const linked = context.db.selectFrom('report_actors').select('report_id').where('tag', '=', tag);
  return readableReports(context, shelves).where('reports.id', 'in', linked);
}
