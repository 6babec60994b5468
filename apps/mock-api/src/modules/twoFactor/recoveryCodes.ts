import { randomBytes, randomInt } from 'node:crypto';
import type { Database } from '../../database/tables';
import { hashOf } from '../accounts/secrets';
import { tidyCode } from './otp';

const RECOVERY_CODE_COUNT = 10;
/** Without the characters that are misread on paper: sixteen of these make 79 bits. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

const newGroup = (): string =>
  Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
const saltedHash = (salt: string, code: string): string => hashOf(salt + tidyCode(code));

/** Ends the old ones. The new can be shown only now. Call it in a transaction. */
export async function renewRecoveryCodes(db: Database, userId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () =>
    Array.from({ length: 4 }, newGroup).join('-'),
  );
  const rows = codes.map((code) => {
    const salt = randomBytes(16).toString('hex');
    return { user_id: userId, salt, code_hash: saltedHash(salt, code) };
  });
  await db.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await db.insertInto('recovery_codes').values(rows).execute();
  return codes;
}

function recoveryCodesOf(db: Database, userId: number) {
  return db.selectFrom('recovery_codes').selectAll().where('user_id', '=', userId).execute();
}

export async function countRecoveryCodes(db: Database, userId: number): Promise<number> {
  return (await recoveryCodesOf(db, userId)).length;
}

export async function spendRecoveryCode(
  db: Database,
  userId: number,
  code: string,
): Promise<boolean> {
  const rows = await recoveryCodesOf(db, userId);
  const match = rows.find(({ salt, code_hash }) => saltedHash(salt, code) === code_hash);
  if (!match) return false;
  const { numDeletedRows } = await db
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', match.code_hash)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}
