import {
  linkRequest,
  registrationRequest,
  setupLinkRequest,
  setupRequest,
} from '@farwatch/api-client/contract';
import type { PersonalName, SignInStep } from '@farwatch/domain';
import { readJson } from '../../http/readJson';
import { openRoute, type Route } from '../../http/route';
import { holderOfLink, revokeLinks } from '../accounts/links';
import { hashNewPassword } from '../accounts/passwords';
import { addUser, emailKey } from '../accounts/users';
import { nameColumns } from '../profile/names';
import { auditAccount, loadAccount } from '../session/account';
import { atomically, callerOf, type Caller } from '../session/caller';
import { admit } from '../session/signIn';
import { replyWithStep } from '../session/stepReply';
import { checkSetupLink } from './setupLinks';

async function register(
  caller: Caller,
  email: string,
  name: PersonalName,
  passwordHash: string,
  note?: string,
): Promise<SignInStep> {
  const { db } = caller;
  const { id } = await db
    .updateTable('users')
    .set({ ...nameColumns(name), password_hash: passwordHash, invited_at: null })
    .where('email', '=', email)
    .returning('id')
    .executeTakeFirstOrThrow();
  await revokeLinks(db, id);
  const account = await loadAccount(db, id);
  await auditAccount(caller, account, 'registered', note);
  return admit(caller, account);
}

// A link is checked before the costly hash, and again under the lock, where only one use can win.
export const registrationRoutes: Route[] = [
  openRoute('POST', '/api/user/registration/check', async (http, { db, now }) => {
    const link = await readJson(http, linkRequest);
    return http.json((await holderOfLink(db, 'invitation', link, now())).holder);
  }),

  openRoute('POST', '/api/user/registration', async (http, visit) => {
    const request = await readJson(http, registrationRequest);
    await holderOfLink(visit.db, 'invitation', request, visit.now());
    const hash = await hashNewPassword(request.password);
    const step = await atomically(callerOf(http, visit), async (caller) => {
      const { holder } = await holderOfLink(caller.db, 'invitation', request, caller.now());
      return register(caller, holder.email, request, hash);
    });
    return replyWithStep(http, step);
  }),

  openRoute('POST', '/api/setup/check', async (http, { db, now }) => {
    await checkSetupLink(db, (await readJson(http, setupLinkRequest)).token, now());
    return http.body(null, 204);
  }),

  openRoute('POST', '/api/setup', async (http, visit) => {
    const { token, email, password, ...name } = await readJson(http, setupRequest);
    await checkSetupLink(visit.db, token, visit.now());
    const hash = await hashNewPassword(password);
    const step = await atomically(callerOf(http, visit), async (caller) => {
      await checkSetupLink(caller.db, token, caller.now());
      await caller.db.deleteFrom('setup_links').execute();
      await addUser(caller.db, { email, role: 'GLBADM' }, caller.now());
      return register(caller, emailKey(email), name, hash, 'The first admin');
    });
    return replyWithStep(http, step);
  }),
];
