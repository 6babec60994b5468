import { setTimeout as sleep } from 'node:timers/promises';
import { linkRequest, passwordResetRequest, resetLinkRequest } from '@farwatch/api-client/contract';
import { readJson } from '../../http/readJson';
import { openRoute, type Route } from '../../http/route';
import { holderOfLink } from '../accounts/links';
import { hashNewPassword } from '../accounts/passwords';
import { emailKey } from '../accounts/users';
import { replacePassword } from '../profile/replacePassword';
import { loadAccount } from '../session/account';
import { countAttempt, resetLimits } from '../session/attempts';
import { atomically, callerOf, type Caller } from '../session/caller';
import { RESET_LETTER } from './letter';

const PATH = '/api/user/reset/password';
/** Far longer than queueing a mail takes, so that the time does not tell whether one was queued. */
const REPLY_AFTER_MS = 250;

async function queueLink({ db, now }: Caller, email: string): Promise<void> {
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email)
    .where('invited_at', 'is', null)
    .where('is_sample', '=', 0)
    .executeTakeFirst();
  if (user) await RESET_LETTER.queue(db, { userId: user.id }, {}, now());
}

export const passwordResetRoutes: Route[] = [
  openRoute('POST', PATH, async (http, visit) => {
    const caller = callerOf(http, visit);
    const email = emailKey((await readJson(http, resetLinkRequest)).email);
    await countAttempt(caller, resetLimits(caller, email));
    // A transaction in either case, so that both wait for the write lock.
    await Promise.all([sleep(REPLY_AFTER_MS), atomically(caller, (trx) => queueLink(trx, email))]);
    return http.body(null, 204);
  }),

  openRoute('POST', `${PATH}/check`, async (http, { db, now }) =>
    http.json((await holderOfLink(db, 'reset', await readJson(http, linkRequest), now())).holder),
  ),

  // It starts no session, so that a mailbox is never a way round two-factor.
  openRoute('PUT', PATH, async (http, visit) => {
    const { password, ...link } = await readJson(http, passwordResetRequest);
    await holderOfLink(visit.db, 'reset', link, visit.now());
    const hash = await hashNewPassword(password);
    await atomically(callerOf(http, visit), async (caller) => {
      const { userId } = await holderOfLink(caller.db, 'reset', link, caller.now());
      await replacePassword(caller, await loadAccount(caller.db, userId), hash, 'passwordReset');
    });
    return http.body(null, 204);
  }),
];
