import { groupBy } from '../../database/batches';
import type { Database, Tables } from '../../database/tables';

// These take ids that the caller has already had through `readableReports`.

export type ActorLink = Tables['report_actors'];

export async function actorsOfReports(
  db: Database,
  ids: readonly number[],
): Promise<Map<number, ActorLink[]>> {
  const links = await db
    .selectFrom('report_actors')
    .selectAll()
    .where('report_id', 'in', ids)
    .orderBy('tag')
    .execute();
  return groupBy(links, (link) => link.report_id);
}

export async function textsOfReports(
  db: Database,
  ids: readonly number[],
): Promise<Map<number, string>> {
  if (ids.length === 0) return new Map();
  const texts = await db
    .selectFrom('report_texts')
    .selectAll()
    .where('report_id', 'in', ids)
    .execute();
  return new Map(texts.map((text) => [text.report_id, text.markdown]));
}
