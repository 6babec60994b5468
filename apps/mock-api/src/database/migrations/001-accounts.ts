import { addIndex, columns, identified, partOf, required, unique, type Schema } from './columns';

export async function accounts(schema: Schema): Promise<void> {
  await schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();

  await identified(schema, 'organisations')
    .addColumn('name_key', 'text', unique)
    .$call(columns('text', ['name', 'status', 'created_at'], required))
    .addColumn('trial_ends_at', 'text')
    .$call(columns('integer', ['is_vendor', 'is_sample'], required))
    .$call(columns('integer', ['has_dossiers', 'has_sightings', 'has_cves', 'has_feed'], required))
    .execute();
  await schema
    .createTable('organisation_domains')
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .addColumn('domain', 'text', required)
    .addPrimaryKeyConstraint('organisation_domains_key', ['organisation_id', 'domain'])
    .execute();

  await identified(schema, 'subscriptions')
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', unique)
    .addColumn('is_sample', 'integer', required)
    .execute();
  await schema
    .createTable('organisation_subscriptions')
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .addColumn('subscription_id', 'integer', partOf('subscriptions'))
    .addPrimaryKeyConstraint('organisation_subscriptions_key', [
      'organisation_id',
      'subscription_id',
    ])
    .execute();

  await identified(schema, 'users')
    .addColumn('email', 'text', unique)
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .$call(columns('text', ['groups', 'created_at'], required))
    .$call(columns('text', ['first_name', 'surname', 'password_hash', 'theme', 'last_login_at']))
    .$call(columns('integer', ['is_active', 'is_sample', 'is_nav_bar_expanded'], required))
    .execute();
  await addIndex(schema, 'users', ['organisation_id']);

  for (const [table, times] of [
    ['sessions', ['created_at', 'last_active_at']],
    ['api_tokens', ['created_at']],
  ] as const) {
    await schema
      .createTable(table)
      .addColumn('token_hash', 'text', (column) => column.primaryKey())
      .addColumn('user_id', 'integer', partOf('users'))
      .$call(columns('text', times, required))
      .execute();
    await addIndex(schema, table, ['user_id']);
  }
}
