import { sql, type Kysely } from 'kysely';
import { untranslated } from '../i18n/message';
import { Refusal } from '../refusal';
import { accounts } from './migrations/001-accounts';
import { intelligence } from './migrations/002-intelligence';
import { reports } from './migrations/003-reports';
import { readers } from './migrations/004-readers';
import { dossierEdits } from './migrations/005-dossier-edits';
import { savedSearches } from './migrations/006-saved-searches';
import { cveHistory } from './migrations/007-cve-history';
import { userAgent } from './migrations/008-user-agent';
import { sources } from './migrations/009-sources';
import { exposure } from './migrations/010-exposure';
import { watchedIocs } from './migrations/011-watched-iocs';
import { signIn } from './migrations/012-sign-in';
import { mailAuditLimits } from './migrations/013-mail-audit-limits';
import { publishing } from './migrations/014-publishing';
import { serviceRequests } from './migrations/015-service-requests';
import { dashboards } from './migrations/016-dashboards';
import { alerts } from './migrations/017-alerts';
import { feeds } from './migrations/018-feeds';
import { administration } from './migrations/019-administration';
import { aiSearch } from './migrations/020-ai-search';
import { mailLanguage } from './migrations/021-mail-language';
import { isPostgres } from './schemaFacts';
import type { Database } from './tables';

/** Only ever append: a migration's place in this list is its number. */
const MIGRATIONS = [
  accounts,
  intelligence,
  reports,
  readers,
  dossierEdits,
  savedSearches,
  cveHistory,
  userAgent,
  sources,
  exposure,
  watchedIocs,
  signIn,
  mailAuditLimits,
  publishing,
  serviceRequests,
  dashboards,
  alerts,
  feeds,
  administration,
  aiSearch,
  mailLanguage,
];

type Ledger = Kysely<{ migrations: { number: number } }>;

export const KNOWN_MIGRATIONS = MIGRATIONS.length;

export function refuseNewerRelease(applied: number): void {
  if (applied <= KNOWN_MIGRATIONS) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(
      'This data folder was written by a newer release of Farwatch. Upgrade to open it.',
    ),
  );
}

async function appliedCount(db: Ledger): Promise<number> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === 'migrations')) return 0;
  const applied = (await db.selectFrom('migrations').select('number').execute()).length;
  refuseNewerRelease(applied);
  return applied;
}

/** Kysely's migrator uses no transaction or lock on SQLite, and several commands may start at once. */
export async function migrate(database: Database): Promise<void> {
  const db = database as unknown as Ledger;
  if ((await appliedCount(db)) === MIGRATIONS.length) return;
  await db.transaction().execute(async (trx) => {
    const applied = await appliedCount(trx);
    await trx.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('number', 'integer', (column) => column.primaryKey())
      .execute();
    const onPostgres = async (statement: string): Promise<void> => {
      if (isPostgres(trx)) await sql.raw(statement).execute(trx);
    };
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < applied) continue;
      await migration(trx.schema, onPostgres);
      await trx
        .insertInto('migrations')
        .values({ number: index + 1 })
        .execute();
    }
  });
}
