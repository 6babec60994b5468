import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { auditAccount, type Account } from '../session/account';
import { codeLimits, limitGuesses } from '../session/attempts';
import { atomically, type Caller } from '../session/caller';
import { notify } from '../session/notices';
import { stepOfCode } from './otp';
import { spendRecoveryCode } from './recoveryCodes';

const FAULT_NOTES = { wrong: 'Wrong code', used: 'A code that was already used' };

export function wrongCode(): Refusal {
  return new Refusal('WRONG_CODE', say('account:wrongCode'));
}

async function faultIn(
  caller: Caller,
  account: Account,
  code: string,
): Promise<keyof typeof FAULT_NOTES | null> {
  const { db, now } = caller;
  const { userId } = account;
  const key = await db
    .selectFrom('two_factor_keys')
    .select('secret')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  const step = key ? stepOfCode(key.secret, code, now()) : null;
  if (step !== null) {
    const { numUpdatedRows } = await db
      .updateTable('two_factor_keys')
      .set({ last_step: step })
      .where('user_id', '=', userId)
      .where('last_step', '<', step)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0 ? null : 'used';
  }
  if (!(await spendRecoveryCode(db, userId, code))) return 'wrong';
  await auditAccount(caller, account, 'recoveryCodeUsed');
  await notify(caller, userId, 'recoveryCodeUsed');
  return null;
}

/** Accepts a code from the app or a recovery code, each once, and throws for anything else. */
export function spendCode(outer: Caller, account: Account, code: string): Promise<void> {
  return limitGuesses(outer, codeLimits(outer, account.userId), async () => {
    const fault = await atomically(outer, (caller) => faultIn(caller, account, code));
    if (!fault) return;
    await auditAccount(outer, account, 'signInFailed', FAULT_NOTES[fault]);
    if (fault === 'wrong') throw wrongCode();
    throw new Refusal('USED_CODE', say('account:usedCode'));
  });
}
