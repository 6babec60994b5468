import { revokeLinks } from '../accounts/links';
import { auditAccount, type Account } from '../session/account';
import type { Caller } from '../session/caller';
import { rememberBrowser } from '../session/knownBrowsers';
import { notify } from '../session/notices';
import { endOtherSessions } from '../session/sessions';

/** Ends all that the old password opened, other than API tokens. Call it in a transaction. */
export async function replacePassword(
  caller: Caller,
  account: Account,
  passwordHash: string,
  how: 'passwordChanged' | 'passwordReset',
): Promise<void> {
  const { db } = caller;
  const { userId } = account;
  await db
    .updateTable('users')
    .set({ password_hash: passwordHash })
    .where('id', '=', userId)
    .execute();
  if (how === 'passwordReset')
    await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
  await endOtherSessions(caller, userId);
  await revokeLinks(db, userId);
  for (const table of ['known_browsers', 'two_factor_enrolments'] as const)
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
  await rememberBrowser(caller, userId);
  await auditAccount(caller, account, how);
  await notify(caller, userId, how);
}
