import { columns, required, rowId, type Schema } from './columns';

export async function dossierEdits(schema: Schema): Promise<void> {
  await schema
    .createTable('dossier_edits')
    .addColumn('id', 'integer', rowId)
    .$call(columns('text', ['source_keys', 'field', 'value', 'edited_at'], required))
    .addColumn('edited_by', 'integer', (column) =>
      column.references('users.id').onDelete('set null'),
    )
    .execute();
  await schema.alterTable('actor_images').addColumn('digest', 'text').execute();
}
