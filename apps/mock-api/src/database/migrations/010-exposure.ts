import { sql } from 'kysely';
import { addIndex, columns, identified, partOf, required, type Schema } from './columns';

export async function exposure(schema: Schema): Promise<void> {
  const cves = schema.alterTable('cves');
  for (const name of ['is_assessed', 'is_kev'])
    await cves.addColumn(name, 'integer', (column) => column.notNull().defaultTo(0)).execute();
  for (const name of ['epss', 'score']) await cves.addColumn(name, 'double precision').execute();
  await cves.addColumn('claims_digest', 'text').execute();
  await addIndex(schema, 'cves', ['is_assessed', 'id']);

  await schema
    .createTable('cve_claims')
    .addColumn('product_key', 'text', required)
    .addColumn('cve_row', 'integer', partOf('cves'))
    .addColumn('claims', 'text', required)
    .addPrimaryKeyConstraint('cve_claims_key', ['product_key', 'cve_row'])
    // Keeps one product's claims on neighbouring pages.
    .modifyEnd(sql`without rowid`)
    .execute();
  await addIndex(schema, 'cve_claims', ['cve_row']);

  await schema
    .createTable('known_products')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .$call(columns('text', ['label', 'name_letters', 'full_letters'], required))
    .addColumn('is_in_nvd', 'integer', required)
    .execute();
  await addIndex(schema, 'known_products', ['name_letters']);
  await addIndex(schema, 'known_products', ['full_letters']);

  await schema
    .createTable('product_lists')
    .addColumn('organisation_id', 'integer', (column) =>
      partOf('organisations')(column).primaryKey(),
    )
    .$call(columns('integer', ['revision', 'assessed_revision'], required))
    .execute();
  await identified(schema, 'owned_products')
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .addColumn('name', 'text', required)
    .$call(columns('text', ['vendor', 'version', 'cpe', 'product_key']))
    .$call(columns('integer', ['exposure_count', 'is_sample'], required))
    .execute();
  await addIndex(schema, 'owned_products', ['organisation_id']);

  await schema
    .createTable('exposures')
    .addColumn('organisation_id', 'integer', partOf('organisations'))
    .addColumn('cve_row', 'integer', partOf('cves'))
    .$call(columns('text', ['verdict', 'product_ids', 'status', 'note'], required))
    .$call(columns('text', ['first_seen_at', 'changed_at', 'change'], required))
    .$call(columns('integer', ['is_unconfirmed', 'was_kev'], required))
    .addColumn('owner_id', 'integer', (column) =>
      column.references('users.id').onDelete('set null'),
    )
    .addPrimaryKeyConstraint('exposures_key', ['organisation_id', 'cve_row'])
    .execute();
  await addIndex(schema, 'exposures', ['cve_row']);

  await schema
    .createTable('exposure_visits')
    .addColumn('user_id', 'integer', (column) => partOf('users')(column).primaryKey())
    .addColumn('latest_at', 'text', required)
    .addColumn('previous_at', 'text')
    .execute();
}
