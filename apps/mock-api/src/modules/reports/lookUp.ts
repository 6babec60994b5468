import type { Context } from '../../http/context';
import { outsideSubscription } from '../../http/policy';
import type { ReportRow } from './summaries';
import { readableReports, type Shelf } from './visibility';

export function findReport(
  context: Context,
  id: string,
  shelves?: readonly Shelf[],
): Promise<ReportRow | undefined> {
  return readableReports(context, shelves)
    .selectAll()
    .where('public_id', '=', id)
    .executeTakeFirst();
}

/** A missing report is refused like a withheld one, so that an id tells nothing. */
export async function requireReport(
  context: Context,
  id: string,
  shelves?: readonly Shelf[],
): Promise<ReportRow> {
  const report = await findReport(context, id, shelves);
  if (!report) throw outsideSubscription('report');
  return report;
}
