import { addIndex, columns, identified, required, rowId, unique, type Schema } from './columns';

export async function intelligence(schema: Schema): Promise<void> {
  await schema
    .createTable('counters')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'integer', required)
    .execute();
  await schema
    .createTable('index_queue')
    .addColumn('sequence', 'integer', rowId)
    .addColumn('collection', 'text', required)
    .addColumn('record_id', 'integer', required)
    .addUniqueConstraint('index_queue_key', ['collection', 'record_id'])
    .execute();
  await addIndex(schema, 'index_queue', ['collection', 'sequence']);

  await schema
    .createTable('source_records')
    .$call(columns('text', ['kind', 'key', 'version', 'digest'], required))
    .addColumn('is_sample', 'integer', required)
    .addColumn('data', 'text', required)
    .addPrimaryKeyConstraint('source_records_key', ['kind', 'key'])
    .execute();
  await schema
    .createTable('cves')
    .addColumn('id', 'integer', rowId)
    .addColumn('cve_id', 'text', unique)
    .execute();

  await identified(schema, 'dossiers')
    .addColumn('tag', 'text', unique)
    .addColumn('data', 'text', required)
    .execute();
  await schema
    .createTable('actor_images')
    .addColumn('source_key', 'text', (column) => column.primaryKey())
    .addColumn('media_type', 'text', required)
    .addColumn('bytes', 'blob', required)
    .execute();

  await schema
    .createTable('sightings')
    .addColumn('id', 'integer', rowId)
    .addColumn('key', 'text', unique)
    .addColumn('owner_id', 'integer', (column) =>
      column.references('organisations.id').onDelete('cascade'),
    )
    .$call(columns('text', ['digest', 'sighting_id', 'evidence'], required))
    .$call(columns('text', ['first_seen', 'last_seen', 'created_at'], required))
    .$call(columns('text', ['org_id', 'sector', 'country', 'region', 'actor_name', 'actor_type']))
    .$call(columns('text', ['infection_confidence', 'org_confidence']))
    .addColumn('is_sample', 'integer', required)
    .execute();
  await addIndex(schema, 'sightings', ['actor_name']);
  await schema
    .createIndex('sightings_by_owner')
    .on('sightings')
    .column('owner_id')
    .where('owner_id', 'is not', null)
    .execute();
  await schema
    .createTable('sighting_actors')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .$call(columns('text', ['tag', 'primary_name', 'actor_type']))
    .execute();
}
