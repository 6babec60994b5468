import { setImmediate as letOthersRun } from 'node:timers/promises';
import { prefixLengthsOf } from '@farwatch/domain';
import { sql } from 'kysely';
import { batchesOf } from '../../database/batches';
import type { Database, Tables } from '../../database/tables';

// These read every report's indicators. Nothing from them may leave before rights are applied.

const VALUES_PER_QUERY = 1000;

export type StoredIoc = Pick<
  Tables['report_iocs'],
  'report_id' | 'value' | 'type' | 'confidence' | 'is_benign'
>;

/** Most addresses would otherwise be asked for under 32 or 128 ranges that nobody has listed. */
export async function storedPrefixLengths(db: Database): Promise<Set<number>> {
  const rows = await db
    .selectFrom('report_iocs')
    .select(sql<string>`substr(value, length(value) - 3)`.as('ending'))
    .distinct()
    // A literal, or the partial index is not used.
    .where('type', '=', sql.lit('cidr'))
    .execute();
  return prefixLengthsOf(rows.map(({ ending }) => ending));
}

export async function storedIocs(db: Database, values: Iterable<string>): Promise<StoredIoc[]> {
  const found: StoredIoc[][] = [];
  for (const batch of batchesOf(values, VALUES_PER_QUERY)) {
    if (found.length > 0) await letOthersRun();
    found.push(
      await db
        .selectFrom('report_iocs')
        .select(['report_id', 'value', 'type', 'confidence', 'is_benign'])
        .where('value', 'in', batch)
        .execute(),
    );
  }
  return found.flat();
}

/** The first of these to have each value that some report lists. */
export async function onlyStored<Item extends { value: string }>(
  db: Database,
  items: Iterable<Item>,
): Promise<Item[]> {
  const kept = new Map<string, Item>();
  for (const batch of batchesOf(items, VALUES_PER_QUERY)) {
    const rows = await db
      .selectFrom('report_iocs')
      .select('value')
      .distinct()
      .where(
        'value',
        'in',
        batch.map(({ value }) => value),
      )
      .execute();
    const stored = new Set(rows.map(({ value }) => value));
    for (const item of batch) {
      if (stored.has(item.value) && !kept.has(item.value)) kept.set(item.value, item);
    }
    if (batch.length === VALUES_PER_QUERY) await letOthersRun();
  }
  return [...kept.values()];
}
