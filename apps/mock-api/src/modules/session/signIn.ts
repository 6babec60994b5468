import type { SignInStep } from '@farwatch/domain';
import { DAY_MS } from '../../database/times';
import { limitRate } from '../../http/rateLimit';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { isPassword } from '../accounts/passwords';
import { emailKey, findUser } from '../accounts/users';
import { loadViewer } from '../accounts/viewer';
import { spendCode } from '../twoFactor/spendCode';
import { auditAccount, loadAccount, mustEnrol, type Account } from './account';
import { limitGuesses, passwordLimits } from './attempts';
import { atomically, type Caller } from './caller';
import { endChallenge, startChallenge, userOfChallenge } from './challenges';
import { knownBrowser, rememberBrowser } from './knownBrowsers';
import { notify } from './notices';
import { endOwnSession, startSession, userOfSession } from './sessions';

const ONCE_A_DAY = { most: 1, withinMs: DAY_MS };

export function wrongCredentials(): Refusal {
  return new Refusal('INVALID_CREDENTIALS', say('account:wrongCredentials'));
}

const stepAfterSession = (account: Account): SignInStep =>
  mustEnrol(account) ? 'enrolment' : 'done';

/** Starts the session of someone who has proved who they are. Call it in a transaction. */
export async function admit(caller: Caller, account: Account): Promise<SignInStep> {
  const { userId } = account;
  const isNewBrowser = !(await knownBrowser(caller, userId));
  const { last_login_at } = await caller.db
    .selectFrom('users')
    .select('last_login_at')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  await startSession(caller, userId);
  await rememberBrowser(caller, userId);
  await endChallenge(caller);
  await auditAccount(caller, account, 'signedIn');
  if (isNewBrowser && last_login_at && !account.isSample)
    await notify(caller, userId, 'newBrowser');
  return stepAfterSession(account);
}

/** Null when the user may not sign in. `passwordHash` is the one that was checked. */
export function passFirstStep(
  outer: Caller,
  userId: number,
  passwordHash: string | null,
): Promise<SignInStep | null> {
  return atomically(outer, async (caller) => {
    if (!(await loadViewer(caller.db, userId, caller.now()))) return null;
    const account = await loadAccount(caller.db, userId);
    // Checking a password takes long enough for a reset to come between.
    if (account.passwordHash !== passwordHash) return null;
    if (account.twoFactorSince === null) return admit(caller, account);
    await startChallenge(caller, userId);
    return 'code';
  });
}

/** A wrong password, an unknown address and a closed account take the same path and get one reply. */
export async function signInWithPassword(
  caller: Caller,
  email: string,
  password: string,
): Promise<SignInStep> {
  const user = await findUser(caller.db, email);
  const limits = passwordLimits(caller, emailKey(email), await knownBrowser(caller, user?.id));
  return limitGuesses(caller, limits, async () => {
    const isRight = await isPassword(password, user?.password_hash);
    const step = user && isRight && (await passFirstStep(caller, user.id, user.password_hash));
    if (step) return step;
    const account = user ? await loadAccount(caller.db, user.id) : null;
    const cause = isRight ? 'The account is not open' : account && 'Wrong password';
    await auditAccount(caller, account, 'signInFailed', cause ?? undefined);
    throw wrongCredentials();
  });
}

async function warnOfCodes(caller: Caller, userId: number): Promise<void> {
  try {
    await limitRate(caller, `code warning ${userId}`, ONCE_A_DAY);
    await notify(caller, userId, 'codesFailing');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export async function signInWithCode(outer: Caller, code: string): Promise<SignInStep> {
  const userId = await userOfChallenge(outer);
  if (userId === undefined) return 'password';
  try {
    await spendCode(outer, await loadAccount(outer.db, userId), code);
  } catch (error) {
    const isSuspect = error instanceof Refusal && error.code !== 'WRONG_CODE';
    if (isSuspect) await warnOfCodes(outer, userId);
    throw error;
  }
  return atomically(outer, async (caller) => {
    const isStillOpen =
      (await userOfChallenge(caller)) && (await loadViewer(caller.db, userId, caller.now()));
    return isStillOpen ? admit(caller, await loadAccount(caller.db, userId)) : 'password';
  });
}

/** How far this browser has come. */
export async function signInStep(caller: Caller): Promise<SignInStep> {
  if (await userOfChallenge(caller)) return 'code';
  const userId = await userOfSession(caller, false);
  if (!userId || !(await loadViewer(caller.db, userId, caller.now()))) return 'password';
  return stepAfterSession(await loadAccount(caller.db, userId));
}

export async function signOut(caller: Caller): Promise<void> {
  const userId = await userOfSession(caller, false);
  await endOwnSession(caller);
  await endChallenge(caller);
  if (userId) await auditAccount(caller, await loadAccount(caller.db, userId), 'signedOut');
}
