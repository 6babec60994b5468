import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '../../database/tables';

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function createToken(db: Database, userId: number, now: Date): Promise<string> {
  const token = `fw_${randomBytes(32).toString('base64url')}`;
  await db
    .insertInto('api_tokens')
    .values({ token_hash: hashOf(token), user_id: userId, created_at: now.toISOString() })
    .execute();
  return token;
}

export async function userOfToken(db: Database, token: string): Promise<number | undefined> {
  const row = await db
    .selectFrom('api_tokens')
    .select('user_id')
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  return row?.user_id;
}
