import { IOC_WATCH_LIMITS, type Indicator, type WatchedIoc } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { randomId } from '../../database/digests';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { findMatches, statusOf } from './findMatches';
import { warninglists } from './rows';

/** Those of the values that the viewer's organisation watches. */
export async function watchedValues(
  { db, viewer }: Pick<Context, 'db' | 'viewer'>,
  values: readonly string[],
): Promise<Set<string>> {
  const watched = new Set<string>();
  for (const batch of batchesOf(values)) {
    const rows = await db
      .selectFrom('watched_iocs')
      .select('value')
      .where('organisation_id', '=', viewer.organisation.id)
      .where('value', 'in', batch)
      .execute();
    for (const { value } of rows) watched.add(value);
  }
  return watched;
}

/** The newest first, each with what this viewer may know of it today. */
export async function readWatchList(context: Context): Promise<WatchedIoc[]> {
  const rows = await context.db
    .selectFrom('watched_iocs as watched')
    .leftJoin('users', 'users.id', 'watched.added_by')
    .select(['watched.public_id', 'value', 'type', 'watched.note', 'watched.created_at'])
    .select(['first_name', 'surname', 'email'])
    .where('watched.organisation_id', '=', context.viewer.organisation.id)
    .orderBy('watched.created_at', 'desc')
    .orderBy('watched.id')
    .execute();
  const findings = await findMatches(
    context,
    rows.map(({ value, type }) => ({ value, type, original: value })),
  );
  const warningsOn = await warninglists(context.db);
  return rows.map((row, index) => {
    const finding = findings[index];
    const holding = finding?.matches.find((match) => !match.holding.is_benign)?.holding;
    return {
      id: row.public_id,
      value: row.value,
      type: row.type,
      note: row.note,
      addedBy: [row.first_name, row.surname].join(' ').trim() || row.email,
      addedAt: row.created_at,
      status: finding ? statusOf(finding, warningsOn(row)) : 'UNKNOWN',
      report: holding
        ? {
            id: holding.public_id,
            title: holding.title,
            isOrganisationReport: holding.is_customer_specific === 1,
          }
        : null,
    };
  });
}

/** Adds all of them or none. One that is watched already keeps its note. */
export async function watchIocs(
  { db, viewer, now }: Context,
  indicators: readonly Indicator[],
  note: string,
): Promise<{ added: number; alreadyWatched: number }> {
  const types = new Map(indicators.map(({ value, type }) => [value, type]));
  const shared = {
    organisation_id: viewer.organisation.id,
    added_by: viewer.userId,
    created_at: now().toISOString(),
    note,
  };
  return db.transaction().execute(async (trx) => {
    const known = await watchedValues({ db: trx, viewer }, [...types.keys()]);
    const fresh = [...types].filter(([value]) => !known.has(value));
    const { count } = await trx
      .selectFrom('watched_iocs')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('organisation_id', '=', shared.organisation_id)
      .executeTakeFirstOrThrow();
    const { indicators: most } = IOC_WATCH_LIMITS;
    if (count + fresh.length > most) {
      throw new Refusal(
        'TOO_LARGE',
        say('iocs:watchListFull', { count: most, room: most - count }),
      );
    }
    for (const batch of batchesOf(fresh)) {
      await trx
        .insertInto('watched_iocs')
        .values(batch.map(([value, type]) => ({ ...shared, public_id: randomId(), value, type })))
        .execute();
    }
    return { added: fresh.length, alreadyWatched: known.size };
  });
}

function notWatched(): Refusal {
  return new Refusal('NOT_FOUND', say('iocs:notWatched'));
}

export async function noteWatchedIoc(
  { db, viewer }: Context,
  id: string,
  note: string,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('watched_iocs')
    .set({ note })
    .where('organisation_id', '=', viewer.organisation.id)
    .where('public_id', '=', id)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw notWatched();
}

/** A colleague may have removed some of them already, which is no error. */
export async function unwatchIocs({ db, viewer }: Context, ids: readonly string[]): Promise<void> {
  await db.transaction().execute(async (trx) => {
    let removed = 0n;
    for (const batch of batchesOf(ids)) {
      const { numDeletedRows } = await trx
        .deleteFrom('watched_iocs')
        .where('organisation_id', '=', viewer.organisation.id)
        .where('public_id', 'in', batch)
        .executeTakeFirstOrThrow();
      removed += numDeletedRows;
    }
    if (removed === 0n) throw notWatched();
  });
}
