import { batchesOf } from '../../../database/batches';
import { flag } from '../../../database/tables';
import type { ExportedReport } from '../formats/exported';
import type { StixObject } from '../formats/stix';
import { stixContext, stixReportHead, stixSubjects } from '../formats/stixReport';
import { partUuid, stemOf } from '../formats/uuids';
import type { Revision } from './indicatorRows';
import { OBJECT_KEY } from './offered';

export const uuidIn = (stixId: string): string => stixId.slice(stixId.indexOf('--') + 2);

function rowOf(revision: Revision, object: StixObject) {
  return {
    organisation_id: revision.organisationId,
    added: revision.reserve(1) + 1,
    stem: stemOf(uuidIn(object.id)),
    type: object.type,
    value: uuidIn(object.id),
    generation: 0,
    is_retracted: flag(object.revoked === true),
    timestamp: revision.timestamp,
    version: Date.parse(object.modified ?? object.created),
    created: object.created,
    tlp: revision.tlp,
    is_benign: flag(false),
    content: JSON.stringify(object),
    is_sample: revision.isSample,
  };
}

/**
 * Offers each marking, identity, actor, CVE and technique once. They are never revoked: consumers
 * merge them by name with what other sources say. `offered` spares asking twice.
 */
export async function offerContext(
  revision: Revision,
  report: ExportedReport,
  offered: Set<string>,
): Promise<void> {
  const objects = stixContext(report).filter(({ id }) => {
    const key = `${id} ${revision.isSample}`;
    return !offered.has(key) && offered.add(key);
  });
  for (const batch of batchesOf(objects)) {
    await revision.db
      .insertInto('feed_objects')
      .values(batch.map((object) => rowOf(revision, object)))
      .onConflict((conflict) =>
        revision.isSample
          ? conflict.doNothing()
          : conflict.expression(OBJECT_KEY).doUpdateSet({ is_sample: 0 }),
      )
      .execute();
  }
}

/** A new version of the STIX report, or a new report when the last one was revoked. */
export async function offerReportObject(
  revision: Revision,
  report: ExportedReport,
  isRevoked: boolean,
): Promise<void> {
  const { db, organisationId, stem } = revision;
  const latest = await db
    .selectFrom('feed_objects')
    .select(['generation', 'is_retracted', 'created'])
    .where('organisation_id', '=', organisationId)
    .where('stem', '=', stem)
    .where('type', '=', 'report')
    .orderBy('generation', 'desc')
    .executeTakeFirst();
  const generation = latest ? latest.generation + latest.is_retracted : 0;
  const head = stixReportHead(report, {
    uuid: generation === 0 ? report.uuid : partUuid(report.uuid, 'report', generation),
    tlp: report.tlp,
    created: latest?.is_retracted === 0 ? latest.created : revision.created,
    modified: new Date(revision.version).toISOString(),
    isRevoked,
  });
  // A report has to refer to something, even when it is revoked.
  const refs = isRevoked ? [head.created_by_ref] : stixSubjects(report).map(({ id }) => id);
  const row = { ...rowOf(revision, { ...head, object_refs: refs }), generation };
  await db
    .insertInto('feed_objects')
    .values(row)
    .onConflict((conflict) => {
      const { added, is_retracted, timestamp, version, tlp, content } = row;
      return conflict
        .expression(OBJECT_KEY)
        .doUpdateSet({ added, is_retracted, timestamp, version, tlp, content });
    })
    .execute();
}
