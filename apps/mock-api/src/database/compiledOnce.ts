import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './tables';

class Placeholder {
  constructor(readonly index: number) {}
}

/**
 * For a read that every request makes, where building the SQL costs more than running it. `build`
 * gets placeholders, and may only pass them on as values.
 */
export function compiledOnce<Values extends readonly (string | number)[], Row>(
  build: (db: Database, ...values: Values) => Compilable<Row>,
): (db: Database, ...values: Values) => Promise<Row[]> {
  const queries = new WeakMap<Database, CompiledQuery<Row>>();
  return async (db, ...values) => {
    const placeholders = values.map((_, index) => new Placeholder(index)) as unknown as Values;
    const query = queries.get(db) ?? build(db, ...placeholders).compile();
    queries.set(db, query);
    const parameters = query.parameters.map((one) =>
      one instanceof Placeholder ? values[one.index] : one,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
