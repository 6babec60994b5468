import type { Database } from '../../database/tables';
import { nameKey, PUBLIC_SUBSCRIPTION } from '../../modules/accounts/subscriptions';
import { noteArrivals } from '../../modules/alerts/arrivals';
import { queueForIndexing } from '../../search/indexQueue';
import type { Audience } from './audience';
import { outcomeOf, type Outcome } from './editions';
import { isWithdrawn, wasReaddressed } from './portalEdits';
import { findKept, identityOf, type OfferedReport } from './reportIdentity';
import { writeReport } from './writeReport';

/** True when the audience could not read the report before. */
async function address(
  db: Database,
  id: number,
  { organisation, subscription }: Audience,
): Promise<boolean> {
  const insert = organisation
    ? db
        .insertInto('report_organisations')
        .values({ report_id: id, organisation_id: organisation.id })
        .onConflict((conflict) => conflict.doNothing())
    : db
        .insertInto('report_subscriptions')
        .values({ report_id: id, subscription_id: subscription.id })
        .onConflict((conflict) => conflict.doNothing());
  return Boolean((await insert.executeTakeFirst()).numInsertedOrUpdatedRows);
}

async function clearIfUnmarkedInPublic(db: Database, id: number): Promise<void> {
  const inPublic = db
    .selectFrom('report_subscriptions')
    .innerJoin('subscriptions', 'subscriptions.id', 'subscription_id')
    .select('report_id')
    .where('report_id', '=', id)
    .where('name_key', '=', nameKey(PUBLIC_SUBSCRIPTION));
  await db
    .updateTable('reports')
    .set({ tlp: 'CLEAR' })
    .where('id', 'in', inPublic)
    .where('marked_tlp', 'is', null)
    .execute();
}

/** Call it in a transaction. */
export async function storeReport(db: Database, offered: OfferedReport): Promise<Outcome> {
  const identity = identityOf(offered);
  const kept = await findKept(db, identity, offered.draft.key !== undefined);
  const isHeldBack = kept
    ? await wasReaddressed(db, kept, offered.audience)
    : await isWithdrawn(db, identity, offered.draft, offered.audience);
  if (isHeldBack) return 'unchanged';
  const edition = kept && { ...kept, digest: kept.source_digest ?? kept.digest };
  // The same file, changed without a new date, is an edit whichever digest is the greater.
  const isEdit =
    identity.origin !== null &&
    edition?.origin === identity.origin &&
    edition.version === identity.version &&
    edition.digest !== identity.digest;
  const outcome = isEdit ? 'updated' : outcomeOf(identity, edition);

  const id =
    kept && outcome === 'unchanged' ? kept.id : await writeReport(db, offered, identity, kept);
  const hasNewReaders = await address(db, id, offered.audience);
  if (outcome === 'unchanged' && !hasNewReaders) return outcome;
  await clearIfUnmarkedInPublic(db, id);
  await queueForIndexing(db, 'reports', [id]);
  if (!offered.isSample) {
    const gained = kept && offered.audience.subscription?.id;
    const now = new Date(offered.addedAt);
    await noteArrivals(db, hasNewReaders ? 'report' : 'reportEdit', [id], now, gained);
  }
  return kept ? 'updated' : 'added';
}
