import type { Proof } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { isPassword } from '../accounts/passwords';
import { auditAccount, loadAccount, type Account } from '../session/account';
import { limitGuesses, proofLimits } from '../session/attempts';
import { callerOf, type Caller } from '../session/caller';
import { spendCode } from '../twoFactor/spendCode';

/** A signed-in user at work on their own account. */
export async function ownerOf(
  http: HonoContext,
  context: Context,
): Promise<{ caller: Caller; account: Account }> {
  const account = await loadAccount(context.db, context.viewer.userId);
  return { caller: callerOf(http, context), account };
}

/** A session alone is not enough for a sensitive change: it may have been left open or stolen. */
export async function provePassword(
  caller: Caller,
  account: Account,
  { password }: Proof,
): Promise<void> {
  if (account.isSample && account.passwordHash === null) return;
  if (!password) throw new Refusal('WRONG_PASSWORD', say('account:needsPassword'));
  await limitGuesses(caller, proofLimits(account.userId), async () => {
    if (await isPassword(password, account.passwordHash)) return;
    await auditAccount(caller, account, 'signInFailed', 'Wrong password, to confirm a change');
    throw new Refusal('WRONG_PASSWORD', say('account:wrongPassword'));
  });
}

export async function proveBothFactors(
  caller: Caller,
  account: Account,
  proof: Proof,
): Promise<void> {
  await provePassword(caller, account, proof);
  if (account.twoFactorSince === null) return;
  if (!proof.code) throw new Refusal('WRONG_CODE', say('account:needsCode'));
  await spendCode(caller, account, proof.code);
}
