import { matchLocale, type Locale } from '@farwatch/domain';
import type { Database, Tables } from '../../database/tables';

/** The user's own choice, or else what their browser last signed in with. */
export async function languageOfUser(db: Database, userId?: number | null): Promise<string | null> {
  if (!userId) return null;
  const user = await db
    .selectFrom('users')
    .select(['language', 'browser_language'])
    .where('id', '=', userId)
    .executeTakeFirst();
  return user?.language ?? user?.browser_language ?? null;
}

export async function localeOfMail(
  db: Database,
  { user_id, fallback_language }: Pick<Tables['outbox'], 'user_id' | 'fallback_language'>,
): Promise<Locale> {
  return matchLocale([await languageOfUser(db, user_id), fallback_language]);
}
