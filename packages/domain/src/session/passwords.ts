export const PASSWORD_LENGTH = { least: 12, most: 128 } as const;

export type PasswordRating = 'tooShort' | 'tooLong' | 'patterned' | 'fair' | 'strong';

const RUNS = ['abcdefghijklmnopqrstuvwxyz', '0123456789', 'qwertyuiopasdfghjklzxcvbnm'].flatMap(
  (run) => [run, [...run].reverse().join('')],
);
const SHORTEST_UNIT = 7;
const STRONG = { length: 16, distinct: 9 };

/** The shortest text that the password repeats, in lower case: the whole, if it repeats nothing. */
export function repeatedUnitOf(password: string): string {
  const text = password.toLowerCase();
  return /^(.+?)\1+$/su.exec(text)?.[1] ?? text;
}

/** A rough guide. The server also refuses the passwords on its list of common ones. */
export function ratePassword(password: string): PasswordRating {
  const { length } = [...password];
  if (length < PASSWORD_LENGTH.least) return 'tooShort';
  if (length > PASSWORD_LENGTH.most) return 'tooLong';
  const unit = [...repeatedUnitOf(password)];
  const isRun = RUNS.some((run) => run.repeat(14).includes(unit.join('')));
  if (unit.length < SHORTEST_UNIT || isRun) return 'patterned';
  return unit.length >= STRONG.length && new Set(unit).size >= STRONG.distinct ? 'strong' : 'fair';
}
