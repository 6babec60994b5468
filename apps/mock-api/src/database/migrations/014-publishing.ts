import { addIndex, columns, identified, partOf, required, type Schema } from './columns';

export async function publishing(schema: Schema): Promise<void> {
  for (const name of ['edited_at', 'source_digest', 'edited_fields']) {
    await schema.alterTable('reports').addColumn(name, 'text').execute();
  }
  await addIndex(schema, 'reports', ['created_by']);

  await identified(schema, 'drafts')
    .$call(columns('text', ['state', 'revision', 'title', 'key', 'changed_at'], required))
    .$call(columns('text', ['report_id', 'tlp', 'origin', 'file_digest', 'file_name']))
    .$call(columns('integer', ['ioc_count', 'is_customer_specific', 'is_sample'], required))
    .addColumn('created_by', 'integer', (column) =>
      column.references('users.id').onDelete('set null'),
    )
    .addColumn('organisation_id', 'integer', (column) =>
      column.references('organisations.id').onDelete('cascade'),
    )
    .$call(columns('text', ['form', 'provenance'], required))
    .execute();
  for (const on of ['key', 'origin', 'file_digest']) await addIndex(schema, 'drafts', [on]);

  // They have the columns of a report's parts, so that rows move between the two in one statement.
  const part = (table: string, ...key: string[]) =>
    schema
      .createTable(table)
      .addColumn('report_id', 'integer', partOf('drafts'))
      .addPrimaryKeyConstraint(`${table}_key`, ['report_id', ...key] as 'report_id'[]);
  await part('draft_texts').addColumn('markdown', 'text', required).execute();
  await part('draft_files')
    .addColumn('media_type', 'text', required)
    .addColumn('bytes', 'blob', required)
    .execute();
  await part('draft_iocs', 'position')
    .$call(columns('integer', ['position', 'is_benign'], required))
    .$call(columns('text', ['value', 'type'], required))
    .$call(columns('text', ['original', 'confidence', 'comment']))
    .execute();
}
