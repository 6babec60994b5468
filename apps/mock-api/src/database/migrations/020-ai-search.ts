import { addIndex, columns, identified, partOf, required, type Schema } from './columns';

export async function aiSearch(schema: Schema): Promise<void> {
  await schema
    .createTable('ai_consents')
    .addColumn('user_id', 'integer', (column) => partOf('users')(column).primaryKey())
    .addColumn('is_given', 'integer', required)
    .addColumn('decided_at', 'text', required)
    .execute();
  await identified(schema, 'ai_feedback')
    .addColumn('user_id', 'integer', partOf('users'))
    .$call(
      columns(
        'text',
        ['ref_id', 'question', 'answer', 'source_titles', 'comment', 'given_at'],
        required,
      ),
    )
    .addColumn('is_helpful', 'integer', required)
    .addUniqueConstraint('ai_feedback_once', ['user_id', 'ref_id'])
    .execute();
  await addIndex(schema, 'ai_feedback', ['given_at']);
}
