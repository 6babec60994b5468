import type { Ioc } from '@farwatch/api-client/contract';
import { reportPath, type IocRow } from '@farwatch/domain';

export function wireIoc(row: IocRow): Ioc {
  const { report } = row;
  return {
    id: row.id,
    signature: row.signature,
    type: row.type,
    original: row.original,
    reason: row.reason,
    title: report?.title ?? null,
    tlp: row.tlp,
    info: row.source,
    link: report && reportPath(report.id, report.isOrganisationReport),
    date: row.date,
    confidence: row.confidence,
    priority: row.priority,
    missing: false,
    report: report !== null,
    report_id: report?.id ?? null,
    isOrganisationReport: report?.isOrganisationReport ?? false,
    subscribed: row.isSubscribed,
    isBenign: row.isBenign,
    warnings: row.warnings,
    actors: row.actors.map(({ tag, name, hasDossier }) => ({
      actorTag: tag,
      actorName: name,
      isActorExist: hasDossier,
    })),
  };
}
