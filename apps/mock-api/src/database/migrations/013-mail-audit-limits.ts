import { addIndex, columns, identified, required, rowId, type Schema } from './columns';

export async function mailAuditLimits(schema: Schema): Promise<void> {
  await identified(schema, 'outbox')
    .addColumn('user_id', 'integer', (column) => column.references('users.id').onDelete('cascade'))
    .$call(columns('text', ['kind', 'address', 'params', 'state'], required))
    .$call(columns('text', ['created_at', 'next_attempt_at'], required))
    .$call(columns('text', ['subject', 'last_error', 'ended_at']))
    .addColumn('attempts', 'integer', required)
    .execute();
  await addIndex(schema, 'outbox', ['state', 'next_attempt_at']);
  await addIndex(schema, 'outbox', ['user_id']);

  await schema
    .createTable('audit_log')
    .addColumn('id', 'integer', rowId)
    .addColumn('public_id', 'text', required)
    .addColumn('organisation_id', 'integer', (column) =>
      column.references('organisations.id').onDelete('set null'),
    )
    .$call(columns('text', ['at', 'action', 'subject'], required))
    .$call(columns('text', ['actor_email', 'detail']))
    .addColumn('is_sample', 'integer', required)
    .execute();
  await addIndex(schema, 'audit_log', ['organisation_id', 'id']);

  await schema
    .createTable('rate_limit_hits')
    .addColumn('id', 'integer', rowId)
    .$call(columns('text', ['key', 'expires_at'], required))
    .execute();
  await addIndex(schema, 'rate_limit_hits', ['key', 'expires_at']);
  await addIndex(schema, 'rate_limit_hits', ['expires_at']);
}
