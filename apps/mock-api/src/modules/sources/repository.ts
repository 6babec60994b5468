import { BUILT_IN_SOURCES, type SourceRun } from '@farwatch/domain';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../database/tables';
import { say, type Message } from '../../i18n/message';
import { nameKey } from '../accounts/subscriptions';
import { Refusal } from '../../refusal';
import { BUILT_INS } from './catalogue';

export type SourceRow = Selectable<Tables['sources']>;

/** The built-in sources, whose rows are made on first use, and then the feeds as they were added. */
export async function listSources(db: Database): Promise<SourceRow[]> {
  const rows = await db.selectFrom('sources').selectAll().orderBy('id').execute();
  const missing = BUILT_IN_SOURCES.filter((kind) => !rows.some((row) => row.kind === kind));
  if (missing.length === 0) return rows;
  const fresh = missing.map((kind) => {
    const { name, schedule } = BUILT_INS[kind];
    return { public_id: kind, kind, name, schedule, is_enabled: 0 as const };
  });
  await db
    .insertInto('sources')
    .values(fresh)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return listSources(db);
}

export async function sourceNamed(db: Database, name: string): Promise<SourceRow> {
  const sources = await listSources(db);
  const source =
    sources.find((row) => row.public_id === nameKey(name)) ??
    sources.find((row) => nameKey(row.name) === nameKey(name));
  if (source) return source;
  const known = sources.map((row) => row.public_id).join(', ');
  throw new Refusal('NOT_FOUND', say('sources:notFound', { name, known }));
}

/** `failure` is the `error`, for other languages than English. */
export type StoredRun = SourceRun & { readonly failure?: Message | null };

export function lastRunOf({ last_run }: SourceRow): StoredRun | null {
  return last_run ? (JSON.parse(last_run) as StoredRun) : null;
}
