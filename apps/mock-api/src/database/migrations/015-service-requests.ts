import { addIndex, columns, identified, partOf, required, unique, type Schema } from './columns';

export async function serviceRequests(schema: Schema): Promise<void> {
  const sent = (table: string) =>
    identified(schema, table)
      .addColumn('send_key', 'text', unique)
      .$call(columns('text', ['digest', 'created_at'], required));

  await sent('service_requests')
    .addColumn('user_id', 'integer', partOf('users'))
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .$call(columns('text', ['type', 'subject', 'status', 'updated_at'], required))
    .addColumn('response_date', 'text')
    .$call(columns('integer', ['is_emergency', 'is_brief'], required))
    .addColumn('answers', 'text', required)
    .execute();
  for (const column of ['user_id', 'organisation_id', 'status'])
    await addIndex(schema, 'service_requests', [column]);

  await sent('request_messages')
    .addColumn('request_id', 'integer', partOf('service_requests'))
    .$call(columns('integer', ['is_from_desk', 'closes'], required))
    .$call(columns('text', ['author_name', 'text'], required))
    .execute();
  await addIndex(schema, 'request_messages', ['request_id']);

  const owners = {
    holder_id: 'users',
    request_id: 'service_requests',
    message_id: 'request_messages',
  };
  await Object.entries(owners)
    .reduce(
      (table, [name, parent]) =>
        table.addColumn(name, 'integer', (column) =>
          column.references(`${parent}.id`).onDelete('cascade'),
        ),
      identified(schema, 'request_attachments'),
    )
    .$call(columns('text', ['name', 'created_at'], required))
    .addColumn('size', 'integer', required)
    .execute();
  for (const column of Object.keys(owners)) await addIndex(schema, 'request_attachments', [column]);

  await schema
    .createTable('request_attachment_bytes')
    .addColumn('attachment_id', 'integer', (column) =>
      partOf('request_attachments')(column).primaryKey(),
    )
    .addColumn('bytes', 'blob', required)
    .execute();
}
