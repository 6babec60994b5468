import type { Database } from '../../database/tables';

export async function removeTwoFactor(db: Database, userId: number): Promise<void> {
  for (const table of [
    'two_factor_keys',
    'two_factor_enrolments',
    'recovery_codes',
    'sign_in_challenges',
  ] as const)
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
}

/** Turns two-factor off and ends the user's sessions. Call it in a transaction. */
export async function resetTwoFactor(db: Database, userId: number): Promise<void> {
  await removeTwoFactor(db, userId);
  await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
}
