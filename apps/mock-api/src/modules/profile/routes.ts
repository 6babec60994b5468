import { passwordChangeRequest, profileRequest, proofRequest } from '@farwatch/api-client/contract';
import { signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { hashNewPassword } from '../accounts/passwords';
import { auditAccount, loadAccount } from '../session/account';
import { atomically, callerOf } from '../session/caller';
import { endOtherSessions, endSession, sessionsOf } from '../session/sessions';
import { nameColumns } from './names';
import { ownerOf, provePassword } from './proof';
import { replacePassword } from './replacePassword';

function languageTag(text: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(text)[0];
  } catch {
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`"${text}" is not a language tag, such as en-US.`),
    );
  }
}

export const profileRoutes: Route[] = [
  route('PUT', '/api/user/profile', signedIn, async (http, { db, viewer }) => {
    const { language, ...name } = await readJson(http, profileRequest);
    const change = {
      ...nameColumns(name),
      language: language === undefined ? undefined : languageTag(language),
    };
    if (Object.values(change).every((value) => value === undefined))
      throw new Refusal(
        'BAD_USER_INPUT',
        untranslated('Give a firstName, a surname or a language.'),
      );
    await db.updateTable('users').set(change).where('id', '=', viewer.userId).execute();
    return http.body(null, 204);
  }),

  route('PUT', '/api/user/password', signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    const { password, newPassword } = await readJson(http, passwordChangeRequest);
    await provePassword(caller, account, { password });
    const hash = await hashNewPassword(newPassword);
    await atomically(caller, async (trx) => {
      if ((await loadAccount(trx.db, account.userId)).passwordHash !== account.passwordHash)
        throw new Refusal('WRONG_PASSWORD', say('account:passwordChangedElsewhere'));
      await replacePassword(trx, account, hash, 'passwordChanged');
    });
    return http.body(null, 204);
  }),

  route('GET', '/api/user/sessions', signedIn, async (http, context) =>
    http.json(await sessionsOf(callerOf(http, context), context.viewer.userId)),
  ),

  route('DELETE', '/api/user/sessions', signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    await provePassword(caller, account, await readJson(http, proofRequest));
    await atomically(caller, async (trx) => {
      await endOtherSessions(trx, account.userId);
      await auditAccount(trx, account, 'sessionEnded', 'All other sessions');
    });
    return http.body(null, 204);
  }),

  route('DELETE', '/api/user/sessions/:id', signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    await provePassword(caller, account, await readJson(http, proofRequest));
    await atomically(caller, async (trx) => {
      if (!(await endSession(trx, account.userId, http.req.param('id') ?? '')))
        throw new Refusal('NOT_FOUND', say('account:noSession'));
      await auditAccount(trx, account, 'sessionEnded');
    });
    return http.body(null, 204);
  }),
];
