import { keyConfirmationRequest, proofRequest } from '@farwatch/api-client/contract';
import type { AccountSecurity } from '@farwatch/domain';
import { ENROLMENT_PATH, TWO_FACTOR_PATH } from '../../http/identify';
import { signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { ownerOf, proveBothFactors } from '../profile/proof';
import { auditAccount, type Account } from '../session/account';
import { atomically } from '../session/caller';
import { notify } from '../session/notices';
import { isJustSignedIn } from '../session/sessions';
import { beginEnrolment, confirmEnrolment } from './enrolment';
import { countRecoveryCodes, renewRecoveryCodes } from './recoveryCodes';
import { removeTwoFactor } from './resetTwoFactor';

function refuseWhenOff({ twoFactorSince }: Account): void {
  if (twoFactorSince === null) throw new Refusal('CONFLICT', say('account:twoFactorOff'));
}

export const twoFactorRoutes: Route[] = [
  route('GET', TWO_FACTOR_PATH, signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    const { userId, twoFactorSince: enabledAt } = account;
    return http.json({
      hasPassword: account.passwordHash !== null,
      isJustSignedIn: await isJustSignedIn(caller, userId),
      isTwoFactorRequired: account.isTwoFactorRequired,
      twoFactor: enabledAt
        ? { enabledAt, recoveryCodesLeft: await countRecoveryCodes(caller.db, userId) }
        : null,
    } satisfies AccountSecurity);
  }),

  route('POST', ENROLMENT_PATH, signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    const proof = await readJson(http, proofRequest);
    if (account.twoFactorSince || !(await isJustSignedIn(caller, account.userId)))
      await proveBothFactors(caller, account, proof);
    return http.json(await beginEnrolment(caller, account, context.config.vendorName));
  }),

  route('PUT', ENROLMENT_PATH, signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    const answer = await readJson(http, keyConfirmationRequest);
    const recoveryCodes = await atomically(caller, (trx) => confirmEnrolment(trx, account, answer));
    return http.json({ recoveryCodes });
  }),

  route('POST', `${TWO_FACTOR_PATH}/recovery_codes`, signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    refuseWhenOff(account);
    await proveBothFactors(caller, account, await readJson(http, proofRequest));
    const recoveryCodes = await atomically(caller, async (trx) => {
      await auditAccount(trx, account, 'recoveryCodesRenewed');
      await notify(trx, account.userId, 'recoveryCodesRenewed');
      return renewRecoveryCodes(trx.db, account.userId);
    });
    return http.json({ recoveryCodes });
  }),

  route('DELETE', TWO_FACTOR_PATH, signedIn, async (http, context) => {
    const { caller, account } = await ownerOf(http, context);
    refuseWhenOff(account);
    if (account.isTwoFactorRequired)
      throw new Refusal('CONFLICT', say('account:twoFactorRequired'));
    await proveBothFactors(caller, account, await readJson(http, proofRequest));
    await atomically(caller, async (trx) => {
      await removeTwoFactor(trx.db, account.userId);
      await auditAccount(trx, account, 'twoFactorDisabled');
      await notify(trx, account.userId, 'twoFactorDisabled');
    });
    return http.body(null, 204);
  }),
];
