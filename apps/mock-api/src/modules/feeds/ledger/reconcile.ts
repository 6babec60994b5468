import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../../../database/tables';
import type { Context } from '../../../http/context';
import { forbidden } from '../../../http/policy';
import { loadViewer } from '../../accounts/viewer';
import { techniqueCatalogue, type Techniques } from '../../actors/techniques';
import { actorsOfReports } from '../../reports/parts';
import { fedReports, mayReadFeeds } from '../entitlement';
import { offeredEntries } from './offered';
import { offerReport, retractReport, type Sitting } from './reviseEntry';
import { snapshotOf } from './snapshots';

// A ledger records what one organisation's feed has offered. Each read first compares it with what
// the organisation may read now, so nothing that changes a report or a subscription has to tell it.

/** A transaction ends at either, because other writers wait for it. */
const SITTING = { reports: 100, indicators: 10_000 };

const STAMP = sql<string>`reports.digest || ' ' || reports.tlp || ' ' || coalesce(reports.linked_with, '')`;

interface Difference {
  readonly publicId: string;
  readonly size: number;
}

/** What is to be retracted, then what is to be offered. */
async function differences(context: Context, only?: string): Promise<Difference[]> {
  const fed = fedReports(context);
  const gone = await offeredEntries(context)
    .select('report_public_id')
    .where('stamp', 'is not', null)
    .$if(only !== undefined, (query) => query.where('report_public_id', '=', only ?? ''))
    .where(({ not, exists }) =>
      not(
        exists(
          fed.select('reports.id').where('reports.public_id', '=', sql<string>`report_public_id`),
        ),
      ),
    )
    .orderBy('report_public_id')
    .execute();
  const upToDate = offeredEntries(context)
    .select('stamp')
    .where('report_public_id', '=', sql<string>`reports.public_id`)
    .where('stamp', '=', STAMP);
  const stale = await fed
    .select(['reports.public_id as publicId', 'reports.ioc_count as size'])
    .$if(only !== undefined, (query) => query.where('reports.public_id', '=', only ?? ''))
    .where(({ not, exists }) => not(exists(upToDate)))
    .orderBy('reports.id')
    .execute();
  return [...gone.map((entry) => ({ publicId: entry.report_public_id, size: 0 })), ...stale];
}

function* sittingsFor(all: readonly Difference[]): Generator<string[]> {
  let [ids, indicators]: [string[], number] = [[], 0];
  for (const { publicId, size } of all) {
    ids.push(publicId);
    indicators += size;
    if (ids.length < SITTING.reports && indicators < SITTING.indicators) continue;
    yield ids;
    [ids, indicators] = [[], 0];
  }
  if (ids.length > 0) yield ids;
}

async function lastAdded(db: Database, organisationId: number): Promise<number> {
  const row = await db
    .selectFrom('feed_objects')
    .select('added')
    .where('organisation_id', '=', organisationId)
    .where('added', '>', 0)
    .orderBy('added', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.added ?? 0;
}

/** Call it in a transaction. It looks again, as another request may have got the lock first. */
async function revise(context: Context, ids: string[], techniques: Techniques): Promise<void> {
  const { db, config } = context;
  const [now, organisationId] = [context.now(), context.viewer.organisation.id];
  const viewer = await loadViewer(db, context.viewer.userId, now);
  if (viewer?.organisation.id !== organisationId) throw forbidden();
  mayReadFeeds(viewer);

  const entries = await offeredEntries(context)
    .selectAll()
    .where('report_public_id', 'in', ids)
    .execute();
  const rows = await fedReports({ db, viewer })
    .selectAll('reports')
    .select(STAMP.as('stamp'))
    .where('reports.public_id', 'in', ids)
    .execute();
  const links = await actorsOfReports(
    db,
    rows.map(({ id }) => id),
  );
  let added = Math.max(now.getTime() * 1000, await lastAdded(db, organisationId));
  const reserve = (count: number): number => (added += count) - count;
  const sitting: Sitting = { db, organisationId, now, reserve, offeredContext: new Set() };

  for (const id of new Set(ids)) {
    const entry = entries.find(({ report_public_id }) => report_public_id === id);
    const row = rows.find(({ public_id }) => public_id === id);
    if (!row && entry?.stamp) await retractReport(sitting, entry);
    if (!row || row.stamp === entry?.stamp) continue;
    const actorNames = links.get(row.id)?.map(({ name }) => name) ?? [];
    const report = snapshotOf(row, { actorNames, techniques, vendorName: config.vendorName });
    await offerReport(sitting, { ...row, report }, entry);
  }
}

/** Brings the viewer's organisation's ledger up to date: all of it, or for `only` this report. */
export async function reconcile(context: Context, only?: string): Promise<void> {
  for (const ids of sittingsFor(await differences(context, only))) {
    const techniques = await techniqueCatalogue(context.db);
    await context.db.transaction().execute((db) => revise({ ...context, db }, ids, techniques));
    await letOthersRun();
  }
}

/** Changes whenever the organisation's ledger does, and with nothing else. */
export async function ledgerState(context: Context): Promise<string> {
  const { db, viewer } = context;
  const { count } = await offeredEntries(context)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return [viewer.organisation.name, count, await lastAdded(db, viewer.organisation.id)].join();
}
