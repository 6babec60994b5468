import type { Schema } from './columns';

export async function userAgent(schema: Schema): Promise<void> {
  await schema.alterTable('sessions').addColumn('user_agent', 'text').execute();
}
