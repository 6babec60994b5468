import type { Schema } from './columns';

export async function mailLanguage(schema: Schema): Promise<void> {
  await schema.alterTable('users').addColumn('browser_language', 'text').execute();
  await schema.alterTable('outbox').addColumn('fallback_language', 'text').execute();
}
