import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { anyOf, NOTHING, type Condition } from '../../search/engine';
import type { Viewer } from '../accounts/viewer';

// Who may read a report is decided here and nowhere else: once for the index, once for the records.

/** Reports of the viewer's subscriptions, or those written for the viewer's organisation. */
export type Shelf = 'subscribed' | 'own';

/** The values of the index's `audience` column. */
export const AUDIENCE = {
  subscription: (publicId: string): string => `subscription:${publicId}`,
  organisation: (publicId: string): string => `organisation:${publicId}`,
  anyCustomer: 'customer',
};

export function indexedFor(viewer: Viewer, shelf: Shelf): Condition {
  if (!viewer.ability.can('view', 'report')) return NOTHING;
  const own = viewer.readsForEveryCustomer
    ? AUDIENCE.anyCustomer
    : AUDIENCE.organisation(viewer.organisation.publicId);
  const subscribed = viewer.subscriptions.map(({ publicId }) => AUDIENCE.subscription(publicId));
  return { kind: 'oneOf', field: 'audience', values: shelf === 'own' ? [own] : subscribed };
}

/** Both shelves, as `readableReports` gives them from the records. */
export function readableInIndex(viewer: Viewer): Condition {
  return anyOf(indexedFor(viewer, 'subscribed'), indexedFor(viewer, 'own'));
}

function isOnShelf(
  where: ExpressionBuilder<Tables, 'reports'>,
  viewer: Viewer,
  shelf: Shelf,
): Expression<SqlBool> {
  const held = viewer.subscriptions.map(({ id }) => id);
  if (shelf === 'own' && viewer.readsForEveryCustomer)
    return where('reports.is_customer_specific', '=', 1);
  if (shelf === 'own') {
    return where.exists(
      where
        .selectFrom('report_organisations as readers')
        .select('readers.report_id')
        .whereRef('readers.report_id', '=', 'reports.id')
        .where('readers.organisation_id', '=', viewer.organisation.id),
    );
  }
  if (held.length === 0) return where.lit(false);
  return where.exists(
    where
      .selectFrom('report_subscriptions as readers')
      .select('readers.report_id')
      .whereRef('readers.report_id', '=', 'reports.id')
      .where('readers.subscription_id', 'in', held),
  );
}

/** Every read of reports starts from this. */
export function readableReports(
  { db, viewer }: Pick<Context, 'db' | 'viewer'>,
  shelves: readonly Shelf[] = ['subscribed', 'own'],
): SelectQueryBuilder<Tables, 'reports', object> {
  const allowed = viewer.ability.can('view', 'report') ? shelves : [];
  return db
    .selectFrom('reports')
    .where((where) => where.or(allowed.map((shelf) => isOnShelf(where, viewer, shelf))));
}
