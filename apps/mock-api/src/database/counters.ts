import { compiledOnce } from './compiledOnce';
import type { Database, SourceKind } from './tables';

/** `index` is raised when the search index has changed, and `indexed_reports` when its reports have. */
export type Counter =
  SourceKind | 'dossiers' | 'dossiers_made_from' | 'index' | 'indexed_reports' | 'alert_rounds';

export async function raise(db: Database, name: Counter, by = 1): Promise<void> {
  await db
    .insertInto('counters')
    .values({ name, value: by })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row('counters.value', '+', by) })),
    )
    .execute();
}

const counterNamed = compiledOnce((db, name: Counter) =>
  db.selectFrom('counters').select('value').where('name', '=', name),
);

export async function readCounter(db: Database, name: Counter): Promise<number> {
  const [row] = await counterNamed(db, name);
  return row?.value ?? 0;
}

/** Keeps what `load` gives, for each database, until any process raises the counter. */
export function keptUntilRaised<Value>(
  name: Counter,
  load: (db: Database) => Promise<Value>,
): (db: Database) => Promise<Value> {
  const kept = new WeakMap<Database, { count: number; value: Promise<Value> }>();
  return async (db) => {
    const count = await readCounter(db, name);
    const known = kept.get(db);
    if (known?.count === count) return known.value;
    const value = load(db);
    kept.set(db, { count, value });
    value.catch(() => kept.delete(db));
    return value;
  };
}
