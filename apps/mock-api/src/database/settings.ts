import type { Database } from './tables';

type Setting =
  | 'service_information'
  | 'obfuscation_key'
  | 'index_id'
  | 'index_sequence'
  | 'index_filled_at'
  | 'index_resumed_at'
  | 'sample';

export async function readSetting(db: Database, name: Setting): Promise<string | null> {
  const row = await db
    .selectFrom('settings')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.value ?? null;
}

export async function writeSetting(db: Database, name: Setting, value: string): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
