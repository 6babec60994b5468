import type { Selectable } from 'kysely';
import type { Tables } from '../../../database/tables';
import type { Techniques } from '../../actors/techniques';
import { factsOf } from '../../reports/facts';
import type { ExportedReport } from '../formats/exported';
import { reportUuid } from '../formats/uuids';

/** PHP's JSON parser, and so MISP, refuses a whole file for one lone surrogate. */
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? Buffer.from(value).toString() : value;

export function snapshotOf(
  row: Selectable<Tables['reports']>,
  known: { actorNames: readonly string[]; techniques: Techniques; vendorName: string },
): ExportedReport {
  const { tags, categories, sectors, regions, cveIds, techniqueIds } = factsOf(row);
  const report: ExportedReport = {
    uuid: reportUuid(row.public_id),
    title: row.title,
    tlp: row.tlp,
    publishedAt: new Date(row.published_at).toISOString(),
    publisher: row.publisher ?? known.vendorName,
    summary: row.summary,
    reportId: row.report_id,
    type: row.type,
    priority: row.priority,
    ...{ tags, categories, sectors, regions, cveIds },
    actorNames: [...new Set(known.actorNames)],
    techniques: techniqueIds.map((id) => ({ id, name: known.techniques.get(id)?.name })),
  };
  return JSON.parse(JSON.stringify(report, wellFormed)) as ExportedReport;
}

/** It tells neither what the report said nor why it went. */
export function retractionOf({
  uuid,
  tlp,
  publishedAt,
  publisher,
}: ExportedReport): ExportedReport {
  return { uuid, tlp, publishedAt, publisher, title: 'Retracted report' };
}
