import { addIndex, columns, partOf, required, type OnPostgres, type Schema } from './columns';

export async function feeds(schema: Schema, onPostgres: OnPostgres): Promise<void> {
  for (const column of ['name', 'scope', 'expires_at', 'last_used_at']) {
    await schema.alterTable('api_tokens').addColumn(column, 'text').execute();
  }

  const ledger = (table: string) =>
    schema
      .createTable(table)
      .addColumn('organisation_id', 'integer', partOf('organisations'))
      .addColumn('stem', 'text', required)
      .addColumn('timestamp', 'bigint', required)
      .addColumn('version', 'bigint', required)
      .addColumn('is_sample', 'integer', required);

  await ledger('feed_entries')
    .addColumn('stamp', 'text')
    .$call(columns('text', ['report_public_id', 'report', 'dropped'], required))
    .addPrimaryKeyConstraint('feed_entries_key', ['organisation_id', 'stem'])
    .execute();
  await addIndex(schema, 'feed_entries', ['organisation_id', 'report_public_id', 'stamp']);

  await ledger('feed_objects')
    .addColumn('added', 'bigint', required)
    .$call(columns('text', ['type', 'value', 'created', 'tlp'], required))
    .$call(columns('integer', ['generation', 'is_retracted', 'is_benign'], required))
    .$call(columns('text', ['ioc_type', 'confidence', 'comment', 'content']))
    .addPrimaryKeyConstraint('feed_objects_key', [
      'organisation_id',
      'stem',
      'type',
      'value',
      'generation',
    ] as 'stem'[])
    .execute();
  await addIndex(schema, 'feed_objects', ['organisation_id', 'added']);
  await onPostgres('alter table feed_objects drop constraint feed_objects_key');
  await onPostgres(`create unique index feed_objects_key
    on feed_objects (organisation_id, stem, type, index_key(value), generation)`);
  // The condition keeps a query that does not name `added` from choosing this index, which for a new
  // organisation would look as good as the key, and would read all its objects for each indicator.
  await onPostgres('drop index feed_objects_by_organisation_id_added');
  await onPostgres(`create index feed_objects_by_organisation_id_added
    on feed_objects (organisation_id, added) where added is not null`);
}
