import type { UserReply } from '@farwatch/api-client/contract';
import { flag } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

type Consent = Pick<UserReply, 'ai_search_consent' | 'ai_search_consent_date'>;

export async function consentOf({ db, viewer }: Pick<Context, 'db' | 'viewer'>): Promise<Consent> {
  const row = await db
    .selectFrom('ai_consents')
    .selectAll()
    .where('user_id', '=', viewer.userId)
    .executeTakeFirst();
  return {
    ai_search_consent: row ? row.is_given === 1 : null,
    ai_search_consent_date: row?.decided_at ?? null,
  };
}

export async function decideConsent({ db, viewer, now }: Context, isGiven: boolean): Promise<void> {
  const decision = { is_given: flag(isGiven), decided_at: now().toISOString() };
  await db
    .insertInto('ai_consents')
    .values({ user_id: viewer.userId, ...decision })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(decision))
    .execute();
}

export async function requireConsent(context: Context): Promise<void> {
  if ((await consentOf(context)).ai_search_consent) return;
  throw new Refusal('FORBIDDEN', say('aiSearch:needsConsent'));
}
