import { sql } from 'kysely';
import {
  addIndex,
  columns,
  identified,
  partOf,
  required,
  type OnPostgres,
  type Schema,
} from './columns';

export async function watchedIocs(schema: Schema, onPostgres: OnPostgres): Promise<void> {
  await identified(schema, 'watched_iocs')
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .$call(columns('text', ['value', 'type', 'note', 'created_at'], required))
    .addColumn('added_by', 'integer', (column) =>
      column.references('users.id').onDelete('set null'),
    )
    .addUniqueConstraint('watched_iocs_once', ['organisation_id', 'value'])
    .execute();
  await addIndex(schema, 'watched_iocs', ['added_by']);
  await onPostgres('alter table watched_iocs drop constraint watched_iocs_once');
  await onPostgres(
    'create unique index watched_iocs_once on watched_iocs (organisation_id, index_key(value))',
  );

  // A range ends with its prefix length, and a look-up asks only for the lengths that are in use.
  await schema
    .createIndex('report_iocs_by_range_ending')
    .on('report_iocs')
    .expression(sql`substr(value, length(value) - 3)`)
    .where(sql.ref('type'), '=', 'cidr')
    .execute();
}
