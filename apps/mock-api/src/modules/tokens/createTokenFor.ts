import { TOKEN_LIMITS, type TokenScope } from '@farwatch/domain';
import { untranslated } from '../../i18n/message';
import type { Installation } from '../../installation';
import { Refusal } from '../../refusal';
import { emailKey } from '../accounts/users';
import { issueToken } from './issueToken';

export interface TokenOptions {
  readonly name?: string;
  readonly days?: number;
  readonly scope?: TokenScope;
}

/** For the command line. */
export async function createTokenFor(
  installation: Installation,
  email: string,
  { name, days, scope }: TokenOptions,
): Promise<string> {
  const { days: mostDays, nameLength } = TOKEN_LIMITS;
  if (days !== undefined && !(Number.isInteger(days) && days >= 1 && days <= mostDays))
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`--days must be a whole number from 1 to ${mostDays}.`),
    );
  if (name && name.length > nameLength)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`--name may have at most ${nameLength} characters.`),
    );
  const user = await installation.db
    .selectFrom('users')
    .select(['id', 'email', 'organisation_id'])
    .where('email', '=', emailKey(email))
    .executeTakeFirst();
  if (!user) throw new Refusal('NOT_FOUND', untranslated(`No user has the address ${email}.`));
  const holder = { userId: user.id, email: user.email, organisation: { id: user.organisation_id } };
  return issueToken(installation, holder, {
    name: name?.trim() || undefined,
    expiresInDays: days,
    scope,
  });
}
