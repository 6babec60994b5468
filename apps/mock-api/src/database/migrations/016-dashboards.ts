import { partOf, required, unique, type Schema } from './columns';

export async function dashboards(schema: Schema): Promise<void> {
  const oneForEachUser = (table: string) =>
    schema
      .createTable(table)
      .addColumn('user_id', 'integer', (column) => partOf('users')(column).primaryKey());

  await oneForEachUser('dashboards')
    .addColumn('public_id', 'text', unique)
    .addColumn('preferences', 'text', required)
    .execute();
  await oneForEachUser('dashboard_visits')
    .addColumn('latest_at', 'text', required)
    .addColumn('previous_at', 'text')
    .execute();
}
