import { paths, type Alert } from '@farwatch/domain';
import type { Selectable } from 'kysely';
import { groupBy } from '../../database/batches';
import type { Tables } from '../../database/tables';
import { readCves } from '../cves/records';
import { reportRightsOf, type StoredReasons } from './reasons';
import { excerpt, SUBJECTS, type Item, type Reading } from './subjects';

export type AlertRow = Selectable<Tables['alerts']>;

export interface Presented extends Alert {
  readonly recordId: number | null;
  /** A report's. */
  readonly tlp?: string;
}

function presentRow(reading: Reading, row: AlertRow, item?: Item): Presented | null {
  const reasons = JSON.parse(row.reasons) as StoredReasons;
  const hasSameRights = !reasons.rights || reasons.rights === reportRightsOf(reading.viewer);
  if (row.record_id === null ? !hasSameRights : !item) return null;
  return {
    id: row.public_id,
    recordId: row.record_id,
    kind: row.kind,
    createdAt: row.created_at,
    isRead: row.is_read === 1,
    title: item?.title ?? null,
    summary: item?.summary ?? null,
    tlp: item?.tlp,
    count: row.count,
    path: item?.path ?? (reasons.isExposure ? paths.exposure : SUBJECTS[row.kind].listPath),
    searches: reasons.searches ?? [],
    watched: reasons.watched ?? [],
    isExposure: reasons.isExposure ?? false,
    isUnconfirmed: reasons.isUnconfirmed ?? false,
    isAnnounced: reasons.isAnnounced ?? false,
  };
}

/** Leaves out each alert whose item the viewer may not read now. */
export async function presentAlerts(
  reading: Reading,
  rows: readonly AlertRow[],
): Promise<Presented[]> {
  const allowed = rows.filter(({ kind }) =>
    reading.viewer.ability.can('view', SUBJECTS[kind].resource),
  );
  const items = new Map<string, Item>();
  for (const [kind, ofKind] of groupBy(allowed, (row) => row.kind)) {
    const ids = ofKind.flatMap((row) => row.record_id ?? []);
    for (const item of await SUBJECTS[kind].items(reading, ids))
      items.set(`${kind}/${item.id}`, item);
  }
  return allowed.flatMap(
    (row) => presentRow(reading, row, items.get(`${row.kind}/${row.record_id}`)) ?? [],
  );
}

/** A CVE is dear to read, so only the alerts that are shown get its description. */
export async function withCveSummaries(
  { db }: Reading,
  alerts: readonly Presented[],
): Promise<Presented[]> {
  const cveOf = ({ kind, recordId }: Presented) =>
    SUBJECTS[kind].resource === 'cve' ? recordId : null;
  const records = await readCves(db, [...new Set(alerts.flatMap((alert) => cveOf(alert) ?? []))]);
  const summaries = new Map(records.map(({ id, description }) => [id, excerpt(description)]));
  return alerts.map((alert) => ({
    ...alert,
    summary: summaries.get(cveOf(alert) ?? 0) ?? alert.summary,
  }));
}
