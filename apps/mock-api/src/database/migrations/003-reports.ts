import { CREATE_INDEX_KEY } from '../indexKey';
import {
  addIndex,
  columns,
  identified,
  partOf,
  required,
  unique,
  type OnPostgres,
  type Schema,
} from './columns';

export async function reports(schema: Schema, onPostgres: OnPostgres): Promise<void> {
  await identified(schema, 'reports')
    .addColumn('key', 'text', unique)
    .$call(columns('integer', ['is_customer_specific', 'is_sample', 'ioc_count'], required))
    .addColumn('created_by', 'integer', (column) =>
      column.references('users.id').onDelete('set null'),
    )
    .$call(columns('text', ['origin', 'linked_with', 'report_id', 'type', 'publisher']))
    .$call(columns('text', ['priority', 'marked_tlp', 'file_name']))
    .$call(columns('text', ['version', 'digest', 'tlp', 'published_at', 'added_at'], required))
    .$call(columns('text', ['title', 'summary', 'facts'], required))
    .execute();
  for (const on of [
    ['origin'],
    ['linked_with'],
    ['report_id'],
    ['is_customer_specific', 'is_sample'],
  ]) {
    await addIndex(schema, 'reports', on);
  }

  const part = (table: string, ...key: string[]) =>
    schema
      .createTable(table)
      .addColumn('report_id', 'integer', partOf('reports'))
      .addPrimaryKeyConstraint(`${table}_key`, ['report_id', ...key] as 'report_id'[]);

  await part('report_texts').addColumn('markdown', 'text', required).execute();
  await part('report_files')
    .addColumn('media_type', 'text', required)
    .addColumn('bytes', 'blob', required)
    .execute();
  await part('report_subscriptions', 'subscription_id')
    .addColumn('subscription_id', 'integer', partOf('subscriptions'))
    .execute();
  await part('report_organisations', 'organisation_id')
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .execute();
  await part('report_cves', 'cve_id').addColumn('cve_id', 'text', required).execute();
  await addIndex(schema, 'report_cves', ['cve_id']);
  await part('report_actors', 'tag')
    .$call(columns('text', ['tag', 'name', 'mentions'], required))
    .addColumn('origin', 'text')
    .execute();
  await addIndex(schema, 'report_actors', ['tag']);
  await part('report_iocs', 'position')
    .$call(columns('integer', ['position', 'is_benign'], required))
    .$call(columns('text', ['value', 'type'], required))
    .$call(columns('text', ['original', 'confidence', 'comment']))
    .execute();
  await addIndex(schema, 'report_iocs', ['value', 'report_id']);
  // An indicator may be too long for a B-tree. A radix tree finds it, and `indexKey` orders it.
  await onPostgres(CREATE_INDEX_KEY);
  await onPostgres('drop index report_iocs_by_value_report_id');
  await onPostgres('create index report_iocs_by_value on report_iocs using spgist (value)');
  await onPostgres('create index report_iocs_in_order on report_iocs (index_key(value))');
}
