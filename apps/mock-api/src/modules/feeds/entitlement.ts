import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { may, type Policy } from '../../http/policy';
import { readableReports } from '../reports/visibility';

export const mayReadFeeds: Policy = (viewer) => {
  may('view', 'misp')(viewer);
  may('view', 'report')(viewer);
};

/** A feed is the organisation's: a global admin's holds no other customer's reports. */
export function fedReports({
  db,
  viewer,
}: Pick<Context, 'db' | 'viewer'>): SelectQueryBuilder<Tables, 'reports', object> {
  return readableReports({ db, viewer: { ...viewer, readsForEveryCustomer: false } })
    .where('reports.tlp', '<>', 'RED')
    .where('reports.ioc_count', '>', 0);
}
