import { addIndex, columns, identified, required, type Schema } from './columns';

export async function administration(schema: Schema): Promise<void> {
  const organisations = schema.alterTable('organisations');
  for (const name of [
    'codename',
    'codename_key',
    'tech_contact',
    'contract_starts_on',
    'contract_ends_on',
  ])
    await organisations.addColumn(name, 'text').execute();
  await organisations.addColumn('accounts_allowed', 'integer').execute();

  await identified(schema, 'maintenance_windows')
    .$call(columns('text', ['starts_at', 'ends_at', 'message'], required))
    .addColumn('is_sample', 'integer', required)
    .execute();
  await addIndex(schema, 'audit_log', ['at']);
}
