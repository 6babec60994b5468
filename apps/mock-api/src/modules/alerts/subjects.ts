import {
  cvePath,
  listPath,
  paths,
  reportPath,
  requestPath,
  type AlertKind,
  type Resource,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { readableReports } from '../reports/visibility';
import { readSightings } from '../sightings/rows';
import { maySee } from '../sightings/visibility';

export type Reading = Pick<Context, 'db' | 'viewer'>;

export interface Item {
  readonly id: number;
  readonly title: string;
  readonly summary: string | null;
  readonly path: string;
  readonly tlp?: string;
}

interface Subject {
  readonly resource: Resource;
  readonly listPath: string;
  /** Those that the viewer may read now. */
  readonly items: (reading: Reading, ids: readonly number[]) => Promise<Item[]>;
}

const LONGEST_SUMMARY = 200;

export function excerpt(text: string): string | null {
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

export const SUBJECTS: Record<AlertKind, Subject> = {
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
