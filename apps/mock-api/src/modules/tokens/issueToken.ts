import { TOKEN_LIMITS, type TokenDraft } from '@farwatch/domain';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { audit, type Acting } from '../audit/record';
import { createToken, listTokens } from './tokens';

export interface TokenHolder {
  readonly userId: number;
  readonly email: string;
  readonly organisation: { readonly id: number };
}

/** Makes a token, within the limit and on the record. Gives its secret. */
export function issueToken(
  acting: Acting,
  { userId, email, organisation }: TokenHolder,
  draft: Partial<TokenDraft>,
): Promise<string> {
  return acting.db.transaction().execute(async (db) => {
    const held = await listTokens(db, userId, acting.now());
    // An operator's scripts may make any number.
    if (acting.viewer && held.length >= TOKEN_LIMITS.perUser) {
      const message = say('account:tooManyTokens', { count: TOKEN_LIMITS.perUser });
      throw new Refusal('BAD_USER_INPUT', message);
    }
    const life = draft.expiresInDays ? `expires in ${draft.expiresInDays} d` : 'never expires';
    await audit({ ...acting, db }, 'tokenCreated', draft.name ?? email, {
      organisationId: organisation.id,
      detail: `For ${email}; scope ${draft.scope ?? 'all'}; ${life}`,
    });
    return createToken(db, userId, acting.now(), draft);
  });
}
