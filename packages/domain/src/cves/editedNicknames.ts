import { fold } from '../text';

export const NICKNAME_LIMITS = { count: 10, length: 60 } as const;

/** Trimmed, without blanks, and each once whatever its case. */
export function tidyNicknames(typed: readonly string[]): string[] {
  const names = typed.map((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim()).filter(Boolean);
  const folded = names.map(fold);
  return names.filter((name, index) => folded.indexOf(fold(name)) === index);
}

export function nicknameProblem(names: readonly string[]): 'tooMany' | 'tooLong' | null {
  if (names.length > NICKNAME_LIMITS.count) return 'tooMany';
  return names.some((name) => name.length > NICKNAME_LIMITS.length) ? 'tooLong' : null;
}
