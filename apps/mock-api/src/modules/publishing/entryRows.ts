import { batchesOf } from '../../database/batches';
import { randomId } from '../../database/digests';
import { flag, type Database, type Tables } from '../../database/tables';
import { queueForIndexing } from '../../search/indexQueue';
import { removeReport } from '../reports/deletion';
import type { ReportFacts } from '../reports/facts';
import type { Entry } from './held';
import type { Place } from './parts';

// Each takes the entry's present place, if it has one, and changes the row there or adds one.

function sharedColumns({ form, ...entry }: Entry) {
  return {
    public_id: entry.id,
    key: entry.key,
    origin: entry.origin,
    title: form.title,
    report_id: form.reportId || null,
    file_name: entry.fileName,
    ioc_count: entry.iocCount,
    is_customer_specific: flag(form.organisationIds.length > 0),
    created_by: entry.createdBy,
    is_sample: flag(entry.isSample),
  };
}

export async function writeDraftRow(
  db: Database,
  entry: Entry,
  { state, place, now }: { state: Tables['drafts']['state']; place?: Place; now: Date },
): Promise<Place> {
  const row = {
    ...sharedColumns(entry),
    state,
    revision: randomId(),
    tlp: entry.form.tlp,
    form: JSON.stringify({ ...entry.form, markdown: null, iocs: null }),
    provenance: JSON.stringify(entry.provenance),
    organisation_id: db
      .selectFrom('users')
      .select('organisation_id')
      .where('id', '=', entry.createdBy),
    changed_at: now.toISOString(),
  };
  const { id } = await (
    place?.table === 'drafts'
      ? db.updateTable('drafts').set(row).where('id', '=', place.rowId).returning('id')
      : db.insertInto('drafts').values(row).returning('id')
  ).executeTakeFirstOrThrow();
  return { table: 'drafts', rowId: id };
}

export function factsOfEntry({ form, provenance }: Entry): ReportFacts {
  const { tags, categories, sectors, regions, cveIds, techniqueIds } = form;
  const { format, referencedReportIds, dismissedActors } = provenance;
  return {
    ...{ format, tags, categories, sectors, regions, cveIds, techniqueIds },
    ...{ actorNames: form.actors, referencedReportIds, dismissedActors },
  };
}

export async function writeReportRow(
  db: Database,
  entry: Entry,
  { place, now }: { place?: Place; now: Date },
): Promise<Place> {
  const { form, provenance } = entry;
  if (!form.tlp) throw new Error('A report cannot be published without its TLP.');
  const isImported = provenance.sourceDigest !== null;
  const isMarkingOwn = !isImported || provenance.editedFields.includes('tlp');
  const row = {
    ...sharedColumns(entry),
    version: provenance.version,
    digest: randomId(),
    summary: form.summary,
    type: form.type,
    publisher: provenance.publisher,
    priority: provenance.priority,
    tlp: form.tlp,
    marked_tlp: isMarkingOwn ? form.tlp : provenance.markedTlp,
    published_at: provenance.publishedAt?.startsWith(form.date)
      ? provenance.publishedAt
      : `${form.date}T00:00:00.000Z`,
    facts: JSON.stringify(factsOfEntry(entry)),
    linked_with: null,
    edited_at: now.toISOString(),
    source_digest: provenance.sourceDigest,
    edited_fields: isImported ? JSON.stringify(provenance.editedFields) : null,
  };
  const { id } = await (
    place?.table === 'reports'
      ? db.updateTable('reports').set(row).where('id', '=', place.rowId).returning('id')
      : db
          .insertInto('reports')
          .values({ ...row, added_at: now.toISOString() })
          .returning('id')
  ).executeTakeFirstOrThrow();

  await db.deleteFrom('report_cves').where('report_id', '=', id).execute();
  for (const cveIds of batchesOf(form.cveIds)) {
    const rows = cveIds.map((cveId) => ({ report_id: id, cve_id: cveId }));
    await db.insertInto('report_cves').values(rows).execute();
  }
  await queueForIndexing(db, 'reports', [id]);
  return { table: 'reports', rowId: id };
}

export async function removeRow(db: Database, { table, rowId }: Place): Promise<void> {
  if (table === 'reports') await removeReport(db, rowId);
  else await db.deleteFrom('drafts').where('id', '=', rowId).execute();
}
