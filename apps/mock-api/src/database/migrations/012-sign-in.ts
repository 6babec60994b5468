import { addIndex, columns, partOf, required, type Schema } from './columns';

const expiring = (schema: Schema, name: string) =>
  schema
    .createTable(name)
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('expires_at', 'text', required);
const held = (schema: Schema, name: string) =>
  expiring(schema, name).addColumn('user_id', 'integer', partOf('users'));

export async function signIn(schema: Schema): Promise<void> {
  await schema
    .alterTable('organisations')
    .addColumn('requires_two_factor', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  for (const name of ['invited_at', 'language'])
    await schema.alterTable('users').addColumn(name, 'text').execute();
  await schema.alterTable('sessions').addColumn('address', 'text').execute();

  await held(schema, 'one_time_links')
    .addColumn('kind', 'text', required)
    .addUniqueConstraint('one_time_links_of_kind', ['user_id', 'kind'])
    .execute();
  await expiring(schema, 'setup_links').execute();
  await held(schema, 'sign_in_challenges').execute();
  await held(schema, 'known_browsers').execute();
  await addIndex(schema, 'known_browsers', ['user_id']);
  await held(schema, 'two_factor_enrolments').addColumn('secret', 'text', required).execute();

  await schema
    .createTable('two_factor_keys')
    .addColumn('user_id', 'integer', (column) => partOf('users')(column).primaryKey())
    .$call(columns('text', ['secret', 'enabled_at'], required))
    .addColumn('last_step', 'integer', required)
    .execute();
  await schema
    .createTable('recovery_codes')
    .addColumn('user_id', 'integer', partOf('users'))
    .$call(columns('text', ['salt', 'code_hash'], required))
    .addPrimaryKeyConstraint('recovery_codes_key', ['user_id', 'code_hash'])
    .execute();
}
