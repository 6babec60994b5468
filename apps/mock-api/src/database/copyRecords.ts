import type { Kysely, TableMetadata } from 'kysely';
import { lastIdOf, parentsFirst, setLastId } from './schemaFacts';
import type { Database } from './tables';

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

/** One insert stays under SQLite's limit on parameters, and small in memory. */
const BATCH = { values: 15_000, bytes: 8_000_000 };
const ROWS_FETCHED = { plain: 200, withFile: 1 };

export type RowCounts = ReadonlyMap<string, number>;

export interface CopyOptions {
  /** Runs first, in the transaction that writes. By throwing it leaves the target as it was. */
  readonly check?: (target: Database) => Promise<void>;
  readonly onTable?: (name: string, rowCount: number) => void;
}

function sizeOf(value: unknown): number {
  return typeof value === 'string' || value instanceof Uint8Array ? value.length : 8;
}

async function countOf(db: AnyTables, table: string): Promise<number> {
  const { count } = await db
    .selectFrom(table)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

async function copyTable(from: AnyTables, to: AnyTables, table: TableMetadata): Promise<number> {
  const { name, columns } = table;
  const holdsFiles = columns.some(({ dataType }) => /^(blob|bytea)$/i.test(dataType));
  const rows = from.selectFrom(name).selectAll();
  let [batch, bytes]: [Row[], number] = [[], 0];
  const flush = async (): Promise<void> => {
    if (batch.length > 0) await to.insertInto(name).values(batch).execute();
    [batch, bytes] = [[], 0];
  };
  for await (const row of rows.stream(holdsFiles ? ROWS_FETCHED.withFile : ROWS_FETCHED.plain)) {
    batch.push(row);
    for (const value of Object.values(row)) bytes += sizeOf(value);
    if (batch.length * columns.length >= BATCH.values || bytes >= BATCH.bytes) await flush();
  }
  await flush();

  const [expected, arrived] = [await countOf(from, name), await countOf(to, name)];
  if (arrived !== expected) throw new Error(`${arrived} of ${expected} rows of ${name} arrived.`);
  // An alert may still name a deleted record, so its id must never come round again.
  for (const column of columns.filter(({ isAutoIncrementing }) => isAutoIncrementing)) {
    const lastId = await lastIdOf(from, name, column.name);
    if (lastId > 0) await setLastId(to, name, column.name, lastId);
  }
  return arrived;
}

async function copyTables(
  from: AnyTables,
  to: AnyTables,
  { onTable }: CopyOptions,
): Promise<RowCounts> {
  if ((await countOf(from, 'migrations')) !== (await countOf(to, 'migrations')))
    throw new Error('The two databases have not had the same migrations.');
  // A PostgreSQL database may also hold an extension's tables.
  const wanted = new Set((await to.introspection.getTables()).map(({ name }) => name));
  const tables = new Map(
    (await from.introspection.getTables())
      .filter(({ name, isView }) => wanted.has(name) && !isView && name !== 'migrations')
      .map((table) => [table.name, table]),
  );
  const order = await parentsFirst(to, [...tables.keys()]);
  for (const name of order.toReversed()) await to.deleteFrom(name).execute();

  const counts = new Map<string, number>();
  for (const table of order.flatMap((name) => tables.get(name) ?? [])) {
    const count = await copyTable(from, to, table);
    counts.set(table.name, count);
    onTable?.(table.name, count);
  }
  // No index has seen the copy. Without this, one that served the original would pass for its own.
  await to.deleteFrom('settings').where('name', '=', 'index_id').execute();
  return counts;
}

/** Replaces all records of `to`, wholly or not at all, with those of `from` as they are at one moment. */
export function copyRecords(
  from: Database,
  to: Database,
  options: CopyOptions = {},
): Promise<RowCounts> {
  const untyped = (db: Database): AnyTables => db as unknown as AnyTables;
  return to.transaction().execute(async (target) => {
    await options.check?.(target);
    return from
      .transaction()
      .setAccessMode('read only')
      .execute((source) => copyTables(untyped(source), untyped(target), options));
  });
}
