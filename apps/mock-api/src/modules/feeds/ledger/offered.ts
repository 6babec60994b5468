import { sql, type SelectQueryBuilder } from 'kysely';
import { indexKey } from '../../../database/indexKey';
import type { Tables } from '../../../database/tables';
import type { Context } from '../../../http/context';
import { BATCH_SIZE, inBatches } from '../batched';
import type { ExportedIoc } from '../formats/exported';
import { iocUuid } from '../formats/uuids';

export type OfferedObject = Tables['feed_objects'];

export const VALUE_KEY = indexKey(sql.ref('value'));
/** What no two rows of `feed_objects` share. */
export const OBJECT_KEY = sql`organisation_id, stem, type, ${VALUE_KEY}, generation`;

type Asking = Pick<Context, 'db' | 'viewer'>;

export function offeredEntries({
  db,
  viewer,
}: Asking): SelectQueryBuilder<Tables, 'feed_entries', object> {
  return db.selectFrom('feed_entries').where('organisation_id', '=', viewer.organisation.id);
}

export function offeredObjects({
  db,
  viewer,
}: Asking): SelectQueryBuilder<Tables, 'feed_objects', object> {
  return db.selectFrom('feed_objects').where('organisation_id', '=', viewer.organisation.id);
}

/** Every generation of each indicator that a report has had, by value and then oldest first. */
export function offeredIndicators<Column extends keyof OfferedObject>(
  context: Asking,
  stem: string,
  columns: readonly Column[],
): AsyncGenerator<Pick<OfferedObject, Column | 'value' | 'generation'>[]> {
  type Row = Pick<OfferedObject, Column | 'value' | 'generation'>;
  const all = offeredObjects(context)
    .select(['value', 'generation', ...columns])
    .where('stem', '=', stem)
    .where('type', '=', 'indicator')
    .orderBy(VALUE_KEY)
    .orderBy('generation')
    .limit(BATCH_SIZE);
  return inBatches<Row>(
    (last) =>
      all
        .where(({ eb, refTuple, tuple, val }) =>
          eb(
            refTuple(VALUE_KEY, 'generation'),
            '>',
            tuple(indexKey(val(last?.value ?? '')), last?.generation ?? -1),
          ),
        )
        .execute() as Promise<unknown> as Promise<Row[]>,
  );
}

export const IOC_COLUMNS = ['ioc_type', 'confidence', 'comment', 'is_benign'] as const;

export function iocIn(
  row: Pick<OfferedObject, 'value' | (typeof IOC_COLUMNS)[number]>,
): ExportedIoc {
  const { value, confidence, comment } = row;
  return {
    type: row.ioc_type ?? 'other',
    value,
    confidence,
    comment,
    isBenign: row.is_benign === 1,
  };
}

export function stixIdOf(
  row: Pick<OfferedObject, 'type' | 'stem' | 'value' | 'generation'>,
): string {
  const { type, stem, value, generation } = row;
  return `${type}--${type === 'indicator' ? iocUuid(stem, value, generation) : value}`;
}
