import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { PASSWORD_LENGTH, ratePassword, repeatedUnitOf } from '@farwatch/domain';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

/** One of OWASP's equivalent scrypt settings: 32 MB for each hash. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashNewPassword(password: string): Promise<string> {
  const rating = ratePassword(password);
  if (rating === 'tooShort' || rating === 'tooLong') {
    const { least, most } = PASSWORD_LENGTH;
    throw new Refusal(
      'BAD_USER_INPUT',
      say('account:passwordLength', { least, count: most, length: [...password].length }),
    );
  }
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const isListed = [password.toLowerCase(), repeatedUnitOf(password)].some((text) =>
    dictionary['passwords-common'].includes(text.normalize('NFKC')),
  );
  if (isListed || rating === 'patterned')
    throw new Refusal('COMMON_PASSWORD', say('account:commonPassword'));
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

/** Takes as long when there is no hash, so that timing does not tell which accounts exist. */
export async function isPassword(
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', key] = hash?.split('$') ?? [];
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'base64'), cost);
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64'));
}
