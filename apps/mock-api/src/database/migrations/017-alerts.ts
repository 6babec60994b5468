import { addIndex, columns, partOf, required, rowId, type Schema } from './columns';

export async function alerts(schema: Schema): Promise<void> {
  await schema
    .createTable('arrivals')
    .addColumn('id', 'integer', rowId)
    .$call(columns('text', ['kind', 'arrived_at', 'told'], required))
    .$call(columns('integer', ['record_id', 'pending'], required))
    .addColumn('subscription_id', 'integer')
    .execute();
  await addIndex(schema, 'arrivals', ['kind', 'pending']);
  await addIndex(schema, 'arrivals', ['record_id']);

  await schema
    .createTable('watch_hits')
    .addColumn('watched_id', 'integer', partOf('watched_iocs'))
    .addColumn('report_id', 'integer', partOf('reports'))
    .addPrimaryKeyConstraint('watch_hits_key', ['report_id', 'watched_id'])
    .execute();
  await addIndex(schema, 'watch_hits', ['watched_id']);

  await schema
    .createTable('alerts')
    .addColumn('id', 'integer', rowId)
    .addColumn('user_id', 'integer', partOf('users'))
    .$call(columns('text', ['public_id', 'kind', 'reasons', 'created_at'], required))
    .$call(columns('integer', ['count', 'is_read'], required))
    .addColumn('record_id', 'integer')
    .addColumn('mailing', 'text')
    .addUniqueConstraint('alerts_once', ['user_id', 'kind', 'record_id'])
    .execute();
  await addIndex(schema, 'alerts', ['mailing', 'user_id']);

  await schema
    .createTable('alert_settings')
    .addColumn('user_id', 'integer', (column) => partOf('users')(column).primaryKey())
    .addColumn('delivery', 'text', required)
    .$call(columns('integer', ['wants_announcements', 'wants_watched', 'wants_exposure'], required))
    .execute();
}
