import { addIndex, columns, partOf, required, rowId, type Schema } from './columns';

export async function readers(schema: Schema): Promise<void> {
  const ofReader = (table: string) =>
    schema
      .createTable(table)
      .addColumn('report_id', 'integer', partOf('reports'))
      .addColumn('user_id', 'integer', partOf('users'))
      .addPrimaryKeyConstraint(`${table}_key`, ['report_id', 'user_id']);

  await ofReader('report_favourites').execute();
  await addIndex(schema, 'report_favourites', ['user_id']);
  await ofReader('report_ratings')
    .addColumn('rating', 'integer', required)
    .addColumn('feedback', 'text')
    .addColumn('rated_at', 'text', required)
    .execute();
  await schema
    .createTable('view_log')
    .addColumn('id', 'integer', rowId)
    .addColumn('user_id', 'integer', partOf('users'))
    .$call(columns('text', ['category', 'value', 'link', 'viewed_at'], required))
    .execute();
  await addIndex(schema, 'view_log', ['user_id', 'viewed_at']);
}
