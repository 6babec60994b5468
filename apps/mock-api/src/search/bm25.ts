import type { TextQuery } from '@farwatch/domain';
import type { Layout } from './layouts';

// BM25's two constants. Saturation is higher than usual because a title counts as many occurrences.
const SATURATION = 3;
const LENGTH_EFFECT = 0.5;
/** A field of at least this weight names the record. */
const NAMING_WEIGHT = 4;

/** What a phrase or a pattern counts for in a field that names the record. */
export const FREQUENCY_WHEN_NAMED = 16;

export function namingFields(fields: readonly string[], layout: Layout): string[] {
  return fields.filter((field) => (layout.text[field] ?? 0) >= NAMING_WEIGHT);
}

/** Only single words have their frequencies in the index. */
export function soleWordOf(query: TextQuery): string | undefined {
  const isPlain = query.kind === 'words' && query.compounds.length === 0;
  return isPlain && query.words.length === 1 ? query.words[0] : undefined;
}

export function rarityOf(holderCount: number, visibleCount: number): number {
  return Math.log(1 + (visibleCount - holderCount + 0.5) / (holderCount + 0.5));
}

/** A match counts `frequency / (frequency + damping)`. */
export function dampingOf(wordCount: number, typicalWords: number): number {
  return SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * Math.sqrt(wordCount / typicalWords));
}
