import { fold } from './fold';
import { LETTER, tokenise, type Tokens } from './tokenise';

/** What one value of a query asks of a text. */
export type TextQuery =
  /** Any text at all. */
  | { readonly kind: 'any' }
  /** The words in a row, and each compound as written. With no words it matches nothing. */
  | ({ readonly kind: 'words' } & Tokens)
  /** Folded text with `*` and `?`, matched within one word or compound. */
  | { readonly kind: 'pattern'; readonly pattern: string };

const PATTERN_CHARACTER = new RegExp(`${LETTER}|[*?]`, 'gu');

/** A `?` after a slash starts a URL's query, and is no wildcard. */
export function hasWildcard(value: string): boolean {
  return value.includes('*') || /^[^/]*\?/.test(value);
}

export function textQueryOf(value: string, isQuoted: boolean): TextQuery {
  const folded = fold(value);
  if (isQuoted || !hasWildcard(value)) return { kind: 'words', ...tokenise(folded) };

  const kept = [...folded.matchAll(PATTERN_CHARACTER)];
  const last = kept.at(-1);
  const pattern = folded
    .slice(kept[0]?.index, last && last.index + last[0].length)
    .replace(/\*+/g, '*');
  return pattern === '*' ? { kind: 'any' } : { kind: 'pattern', pattern };
}

/** Such a query is settled by its compound alone, without looking at the order of words. */
export function isSingleCompound({ words, compounds: [first] }: Tokens): boolean {
  return first !== undefined && tokenise(first.whole).words.length === words.length;
}
