import type { TwoFactorKey } from '@farwatch/domain';
import { timeAfter } from '../../database/times';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { hashOf, newSecret } from '../accounts/secrets';
import { auditAccount, type Account } from '../session/account';
import type { Caller } from '../session/caller';
import { notify } from '../session/notices';
import { endOtherSessions } from '../session/sessions';
import { newOtpSecret, otpUri, stepOfCode } from './otp';
import { renewRecoveryCodes } from './recoveryCodes';
import { wrongCode } from './spendCode';

/** Long enough to install an app first. */
const ENROLMENT_LIFE_MS = 30 * 60_000;

/** Each call makes a new key, so that none is ever shown twice. The present key stays in force. */
export async function beginEnrolment(
  { db, now }: Caller,
  { userId, email }: Account,
  vendorName: string,
): Promise<TwoFactorKey> {
  const [ticket, secret] = [newSecret(), newOtpSecret()];
  const expires_at = timeAfter(now(), ENROLMENT_LIFE_MS);
  await db.deleteFrom('two_factor_enrolments').where('user_id', '=', userId).execute();
  await db
    .insertInto('two_factor_enrolments')
    .values({ token_hash: hashOf(ticket), user_id: userId, secret, expires_at })
    .execute();
  return { ticket, secret, uri: otpUri(secret, vendorName, email) };
}

/** Puts the key in force and gives the recovery codes. Call it in a transaction. */
export async function confirmEnrolment(
  caller: Caller,
  account: Account,
  { ticket, code }: { ticket: string; code: string },
): Promise<string[]> {
  const { db, now } = caller;
  const { userId } = account;
  const enrolment = await db
    .deleteFrom('two_factor_enrolments')
    .where('token_hash', '=', hashOf(ticket))
    .where('user_id', '=', userId)
    .where('expires_at', '>', now().toISOString())
    .returning('secret')
    .executeTakeFirst();
  if (!enrolment) throw new Refusal('INVALID_LINK', say('account:keyExpired'));
  const step = stepOfCode(enrolment.secret, code, now());
  if (step === null) throw wrongCode();

  const key = { secret: enrolment.secret, last_step: step, enabled_at: now().toISOString() };
  await db
    .insertInto('two_factor_keys')
    .values({ user_id: userId, ...key })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(key))
    .execute();
  // They were opened without this key, and a required enrolment would otherwise unlock them too.
  await endOtherSessions(caller, userId);
  const note = account.twoFactorSince ? 'Replaced the earlier key' : undefined;
  await auditAccount(caller, account, 'twoFactorEnabled', note);
  await notify(caller, userId, 'twoFactorEnabled');
  return renewRecoveryCodes(db, userId);
}
