import { Kysely, sql } from 'kysely';
import { migrate } from '../database/migrate';
import type { Database, Tables } from '../database/tables';
import { untranslatedRefusal } from '../refusal';

async function refuseOtherEncodings(db: Database): Promise<void> {
  const { encoding } = await db
    .selectNoFrom(sql<string>`current_setting('server_encoding')`.as('encoding'))
    .executeTakeFirstOrThrow();
  if (encoding !== 'UTF8')
    throw untranslatedRefusal(
      `The database's encoding is ${encoding}. Create it with encoding UTF8.`,
    );
}

/** Connects to PostgreSQL and brings its tables up to date. */
export async function openDatabase(url: string): Promise<Database> {
  const { postgresDialect } = await import('../database/postgres/dialect');
  const db = new Kysely<Tables>({ dialect: postgresDialect(url) });
  try {
    await refuseOtherEncodings(db);
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
