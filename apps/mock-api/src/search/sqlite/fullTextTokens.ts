import { fold, tokenise } from '@farwatch/domain';
import { valuesOf, type SearchDocument } from '../engine';
import type { Layout } from '../layouts';

// A word holds no ASCII punctuation, so these marks keep the other kinds of token apart from words.
export const linkToken = (link: string): string => `^${link}`;
export const wholeToken = (whole: string): string => `=${whole}`;
/** Ends each value, so that no phrase runs from one value into the next. */
export const VALUE_END = '|';

/**
 * FTS5's own ranking takes its statistics from the whole table, hidden reports included. So each
 * record also holds its words' weighted frequencies, rounded down to one of these, as tokens.
 */
export const FREQUENCIES = [2, 4, 8, 16, 32] as const;
export const frequencyToken = (frequency: number, word: string): string => `~${frequency}~${word}`;

export interface FullTextRow {
  /** One for each of the layout's text fields, then the frequencies. */
  readonly columns: string[];
  readonly length: number;
}

/** `terms` collects the words and whole compounds that a wildcard may later stand for. */
export function fullTextRow(
  document: SearchDocument,
  layout: Layout,
  terms: Set<string>,
): FullTextRow {
  const frequencies = new Map<string, number>();
  let length = 0;
  const columns = Object.entries(layout.text).map(([field, weight]) => {
    const parts: string[] = [];
    // A word that fifty product names share says no more than one that a single name has.
    const counted = field === layout.length.field ? null : new Set<string>();
    for (const value of valuesOf(document, field)) {
      const { words, compounds } = tokenise(fold(value));
      parts.push(words.join(' '), VALUE_END);
      for (const { whole, links } of compounds) {
        for (const link of links) parts.push(linkToken(link));
        parts.push(wholeToken(whole));
        terms.add(wholeToken(whole));
      }
      for (const word of words) {
        if (counted?.has(word)) continue;
        counted?.add(word);
        frequencies.set(word, (frequencies.get(word) ?? 0) + weight);
      }
      if (!counted) length += words.length;
    }
    return parts.join(' ');
  });

  const frequent: string[] = [];
  for (const [word, frequency] of frequencies) {
    terms.add(word);
    if (frequency < 2) continue;
    frequent.push(frequencyToken(FREQUENCIES.findLast((step) => step <= frequency) ?? 2, word));
  }
  return { columns: [...columns, frequent.join(' ')], length };
}
