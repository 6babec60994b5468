import { batchesOf } from '../../database/batches';
import { digestOf, randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import type { ReportFacts } from '../../modules/reports/facts';
import type { ReportRow } from '../../modules/reports/summaries';
import type { ReportDraft } from '../records';
import { editedFieldsOf, editsOver, type EditedField } from './portalEdits';
import type { Identity, OfferedReport } from './reportIdentity';

function factsIn(draft: ReportDraft): ReportFacts {
  return {
    format: draft.format,
    tags: draft.tags ?? [],
    categories: draft.categories ?? [],
    sectors: draft.sectors ?? [],
    regions: draft.regions ?? [],
    cveIds: [...new Set(draft.cveIds)],
    techniqueIds: [...new Set(draft.techniqueIds)],
    actorNames: draft.actorNames ?? [],
    referencedReportIds: draft.referencedReportIds ?? [],
  };
}

const PARTS = {
  markdown: 'report_texts',
  file: 'report_files',
  cveIds: 'report_cves',
  iocs: 'report_iocs',
} as const;

async function writeParts(
  db: Database,
  id: number,
  { draft, spool }: OfferedReport,
  edited: readonly EditedField[],
): Promise<void> {
  const takes = (field: keyof typeof PARTS): boolean => !edited.includes(field);
  for (const field of (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(takes)) {
    await db.deleteFrom(PARTS[field]).where('report_id', '=', id).execute();
  }
  if (takes('markdown')) {
    await db
      .insertInto('report_texts')
      .values({ report_id: id, markdown: draft.markdown })
      .execute();
  }
  if (draft.original && takes('file')) {
    const { mediaType, bytes } = draft.original;
    await db
      .insertInto('report_files')
      .values({ report_id: id, media_type: mediaType, bytes })
      .execute();
  }
  for (const cveIds of batchesOf(new Set(takes('cveIds') ? draft.cveIds : []))) {
    await db
      .insertInto('report_cves')
      .values(cveIds.map((cveId) => ({ report_id: id, cve_id: cveId })))
      .execute();
  }
  for (const iocs of batchesOf(takes('iocs') ? spool.rows() : [])) {
    await db
      .insertInto('report_iocs')
      .values(iocs.map((ioc) => ({ report_id: id, ...ioc })))
      .execute();
  }
}

export async function writeReport(
  db: Database,
  offered: OfferedReport,
  identity: Identity,
  kept: ReportRow | undefined,
): Promise<number> {
  const { draft } = offered;
  const row = {
    ...identity,
    report_id: draft.reportId ?? null,
    title: draft.title,
    summary: draft.summary,
    type: draft.type ?? null,
    publisher: draft.publisher ?? null,
    priority: draft.priority ?? null,
    tlp: draft.tlp ?? 'AMBER',
    marked_tlp: draft.tlp ?? null,
    published_at: draft.publishedAt ?? kept?.added_at ?? offered.addedAt,
    file_name: offered.file?.name ?? null,
    facts: JSON.stringify(factsIn(draft)),
    ioc_count: offered.iocs.count,
    linked_with: null,
    is_customer_specific: flag(offered.audience.organisation !== undefined),
    is_sample: flag(offered.isSample),
  };
  const usual = digestOf(`report:${identity.key}`);
  // An edited file keeps the id of its first edition, which may come back from another place.
  const isTaken = await db
    .selectFrom('reports')
    .select('id')
    .where('public_id', '=', usual)
    .unionAll(db.selectFrom('drafts').select('id').where('public_id', '=', usual))
    .executeTakeFirst();
  const { id } = await (
    kept
      ? db
          .updateTable('reports')
          .set({ ...row, ...editsOver(row, kept) })
          .where('id', '=', kept.id)
          .returning('id')
      : db
          .insertInto('reports')
          .values({ ...row, public_id: isTaken ? randomId() : usual, added_at: offered.addedAt })
          .returning('id')
  ).executeTakeFirstOrThrow();
  await writeParts(db, id, offered, editedFieldsOf(kept));
  return id;
}
