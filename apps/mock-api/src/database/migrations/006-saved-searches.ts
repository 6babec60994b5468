import { columns, identified, partOf, required, type Schema } from './columns';

export async function savedSearches(schema: Schema): Promise<void> {
  await identified(schema, 'saved_searches')
    .addColumn('user_id', 'integer', partOf('users'))
    .$call(columns('text', ['list', 'name', 'name_key', 'criteria', 'created_at'], required))
    .$call(columns('integer', ['is_system', 'notify_on_ingest'], required))
    .addUniqueConstraint('saved_searches_name', ['user_id', 'list', 'name_key'])
    .execute();
}
