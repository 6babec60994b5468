import { columns, identified, partOf, required, type Schema } from './columns';

export async function sources(schema: Schema): Promise<void> {
  await identified(schema, 'sources')
    .$call(columns('text', ['kind', 'name', 'schedule'], required))
    .addColumn('is_enabled', 'integer', required)
    .$call(columns('text', ['address', 'subscription', 'token_header', 'token']))
    .$call(columns('text', ['last_run', 'current_to', 'fetch_ended_at']))
    .$call(columns('text', ['run_id', 'run_host', 'heartbeat_at']))
    .$call(columns('integer', ['run_pid', 'has_fetch_failed']))
    .execute();
  await schema
    .createTable('source_marks')
    .addColumn('source_id', 'integer', partOf('sources'))
    .$call(columns('text', ['name', 'value'], required))
    .addPrimaryKeyConstraint('source_marks_key', ['source_id', 'name'])
    .execute();
}
