import type { ColumnDefinitionBuilder as Column, CreateTableBuilder, Kysely } from 'kysely';

export type Schema = Kysely<unknown>['schema'];
type Table = CreateTableBuilder<string, string>;

export const required = (column: Column): Column => column.notNull();
export const unique = (column: Column): Column => column.notNull().unique();

/** Ids are never reused, because the search index may still hold a deleted one. */
export const rowId = (column: Column): Column => column.primaryKey().autoIncrement();

/** The row goes when its parent does. */
export const partOf =
  (parent: string) =>
  (column: Column): Column =>
    column.notNull().references(`${parent}.id`).onDelete('cascade');

export function identified(schema: Schema, name: string): Table {
  return schema
    .createTable(name)
    .addColumn('id', 'integer', rowId)
    .addColumn('public_id', 'text', unique);
}

/** Adds several columns of one type. */
export const columns =
  (type: 'text' | 'integer', names: readonly string[], build?: (column: Column) => Column) =>
  (table: Table): Table =>
    names.reduce((result, name) => result.addColumn(name, type, build), table);

export async function addIndex(schema: Schema, table: string, on: string[]): Promise<void> {
  await schema
    .createIndex(`${table}_by_${on.join('_')}`)
    .on(table)
    .columns(on)
    .execute();
}

/** Runs one statement that SQLite has no need of. */
export type OnPostgres = (statement: string) => Promise<void>;
