import { networkOf } from '../../http/clientAddress';
import { limitRate, refundAttempt } from '../../http/rateLimit';
import type { Caller } from './caller';

const WINDOW_MS = 15 * 60_000;

/** A counter, and the most that it may reach within the window. */
type Limit = readonly [name: string, most: number];

/**
 * A known browser has an allowance of its own, so a stranger who spends the account's cannot keep
 * its owner out. A password reset makes a browser known.
 */
export function passwordLimits({ address }: Caller, email: string, browser?: string): Limit[] {
  if (browser) return [[`password browser ${browser}`, 10]];
  const network = networkOf(address);
  return [
    [`password pair ${network} ${email}`, 10],
    [`password network ${network}`, 50],
    [`password account ${email}`, 20],
  ];
}

/** Only someone who has the account's password or session can spend its allowance. */
export function codeLimits({ address }: Caller, userId: number): Limit[] {
  return [
    [`code account ${userId}`, 5],
    [`code network ${networkOf(address)}`, 50],
  ];
}

export function proofLimits(userId: number): Limit[] {
  return [[`proof account ${userId}`, 5]];
}

/** A link outlives the window, so whoever is refused has a working one in their mail. */
export function resetLimits({ address }: Caller, email: string): Limit[] {
  return [
    [`reset network ${networkOf(address)}`, 20],
    [`reset account ${email}`, 3],
  ];
}

export async function countAttempt(caller: Caller, limits: readonly Limit[]): Promise<void> {
  for (const [name, most] of limits) await limitRate(caller, name, { most, withinMs: WINDOW_MS });
}

/** Only a guess that throws is counted. It is counted first, so that parallel ones cannot slip by. */
export async function limitGuesses<Result>(
  caller: Caller,
  limits: readonly Limit[],
  guess: () => Promise<Result>,
): Promise<Result> {
  await countAttempt(caller, limits);
  const result = await guess();
  for (const [name] of limits) await refundAttempt(caller.db, name);
  return result;
}
