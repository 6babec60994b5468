import { PostgresAdapter, sql, type Kysely, type RawBuilder } from 'kysely';

// What the two databases must be asked in different words.

type AnyDatabase = Pick<Kysely<unknown>, 'getExecutor'>;

export const isPostgres = (db: AnyDatabase): boolean =>
  db.getExecutor().adapter instanceof PostgresAdapter;

/** Where a row lies. A join on it is quick whatever the planner believes of the table. */
export function rowAddress(db: AnyDatabase): RawBuilder<unknown> {
  return sql.raw(isPostgres(db) ? 'ctid' : 'rowid');
}

async function rowsOf<Row>(db: AnyDatabase, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}

/** The tables, each after those that it refers to. */
export async function parentsFirst(db: AnyDatabase, tables: readonly string[]): Promise<string[]> {
  const links = await rowsOf<{ child: string; parent: string }>(
    db,
    isPostgres(db)
      ? sql`select conrelid::regclass::text as child, confrelid::regclass::text as parent
          from pg_constraint where contype = 'f'`
      : sql`select child.name as child, link."table" as parent
          from sqlite_schema child, pragma_foreign_key_list(child.name) link`,
  );
  const ordered = new Set<string>();
  const add = (table: string): void => {
    for (const { child, parent } of links) if (child === table && parent !== table) add(parent);
    ordered.add(table);
  };
  tables.forEach(add);
  return [...ordered];
}

/** The highest id that the table has given out, to a row that may since have been deleted. */
export async function lastIdOf(db: AnyDatabase, table: string, column: string): Promise<number> {
  const [row] = await rowsOf<{ id: number | null }>(
    db,
    isPostgres(db)
      ? sql`select pg_sequence_last_value(pg_get_serial_sequence(${table}, ${column})) as id`
      : sql`select seq as id from sqlite_sequence where name = ${table}`,
  );
  return row?.id ?? 0;
}

export async function setLastId(
  db: AnyDatabase,
  table: string,
  column: string,
  id: number,
): Promise<void> {
  if (isPostgres(db)) {
    await rowsOf(db, sql`select setval(pg_get_serial_sequence(${table}, ${column}), ${id})`);
    return;
  }
  await rowsOf(db, sql`delete from sqlite_sequence where name = ${table}`);
  await rowsOf(db, sql`insert into sqlite_sequence values (${table}, cast(${id} as integer))`);
}
