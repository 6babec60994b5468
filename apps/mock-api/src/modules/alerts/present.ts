import {
  cvePath,
  listPath,
  paths,
  reportPath,
  requestPath,
  type Alert,
  type AlertKind,
  type Resource,
} from '@farwatch/domain';
import type { Selectable } from 'kysely';
import { groupBy } from '../../database/batches';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { readCves } from '../cves/records';
import { readableReports } from '../reports/visibility';
import { readSightings } from '../sightings/rows';
import { maySee } from '../sightings/visibility';
import { reportRightsOf, type StoredReasons } from './reasons';

export type AlertRow = Selectable<Tables['alerts']>;
type Reading = Pick<Context, 'db' | 'viewer'>;

interface Item {
  readonly id: number;
  readonly title: string;
  readonly summary: string | null;
  readonly path: string;
  readonly tlp?: string;
}

export interface Presented extends Alert {
  readonly recordId: number | null;
  /** A report's. */
  readonly tlp?: string;
}

interface Subject {
  readonly resource: Resource;
  readonly listPath: string;
  /** Those that the viewer may read now. */
  readonly items: (reading: Reading, ids: readonly number[]) => Promise<Item[]>;
}

const LONGEST_SUMMARY = 200;

function excerpt(text: string): string | null {
  const letters = [
    ...text
      .slice(0, LONGEST_SUMMARY * 3)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  if (letters.length <= LONGEST_SUMMARY) return letters.join('') || null;
  return `${letters.slice(0, LONGEST_SUMMARY).join('').replace(/ \S*$/, '')}…`;
}

const cves: Subject = {
  resource: 'cve',
  listPath: paths.cves,
  async items({ db }, ids) {
    const rows = await db
      .selectFrom('cves')
      .select(['id', 'cve_id'])
      .where('id', 'in', ids)
      .execute();
    return rows.map(({ id, cve_id }) => ({
      id,
      title: cve_id,
      summary: null,
      path: cvePath(cve_id),
    }));
  },
};

const SUBJECTS: Record<AlertKind, Subject> = {
  cve: cves,
  kev: cves,
  report: {
    resource: 'report',
    listPath: paths.reports,
    async items(reading, ids) {
      const rows = await readableReports(reading)
        .select(['id', 'public_id', 'title', 'summary', 'tlp', 'is_customer_specific'])
        .where('id', 'in', ids)
        .execute();
      return rows.map((row) => ({
        ...{ id: row.id, title: row.title, summary: excerpt(row.summary), tlp: row.tlp },
        path: reportPath(row.public_id, row.is_customer_specific === 1),
      }));
    },
  },
  sighting: {
    resource: 'sighting',
    listPath: paths.sightings,
    items: async ({ db, viewer }, ids) =>
      (await readSightings(db, ids))
        .filter(({ ownerId }) => maySee(viewer, ownerId))
        .map(({ id, sightingId, actorPrimaryName, orgSector, orgCountry }) => ({
          id,
          title: sightingId,
          summary: [actorPrimaryName, orgSector, orgCountry].filter(Boolean).join(' · ') || null,
          path: listPath('sightings', { term: `sighting_id:${JSON.stringify(sightingId)}` }),
        })),
  },
  request: {
    resource: 'servicerequest',
    listPath: paths.serviceRequest,
    async items({ db, viewer }, ids) {
      const rows = await db
        .selectFrom('service_requests')
        .select(['id', 'public_id', 'subject'])
        .where('user_id', '=', viewer.userId)
        .where('id', 'in', ids)
        .execute();
      return rows.map(({ id, public_id, subject }) => ({
        id,
        title: subject,
        summary: null,
        path: requestPath(public_id),
      }));
    },
  },
};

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
  const cveOf = ({ kind, recordId }: Presented) => (SUBJECTS[kind] === cves ? recordId : null);
  const records = await readCves(db, [...new Set(alerts.flatMap((alert) => cveOf(alert) ?? []))]);
  const summaries = new Map(records.map(({ id, description }) => [id, excerpt(description)]));
  return alerts.map((alert) => ({
    ...alert,
    summary: summaries.get(cveOf(alert) ?? 0) ?? alert.summary,
  }));
}
