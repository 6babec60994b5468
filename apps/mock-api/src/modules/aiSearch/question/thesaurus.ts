import { stemsOf } from './stems';
import { NEAR_SYNONYMS, SPELLINGS } from './synonyms';

/** One way of writing a term. */
export interface Wording {
  readonly text: string;
  /** How far finding it counts as finding the term, up to 1. */
  readonly strength: number;
}

const NEAR = 0.75;
const entries = new Map<string, Wording[]>();

for (const [lines, strength] of [
  [SPELLINGS, 1],
  [NEAR_SYNONYMS, NEAR],
] as const) {
  for (const line of lines.trim().split('\n')) {
    const texts = line.split(', ');
    for (const text of texts) {
      const key = stemsOf(text).join(' ');
      const others = texts.filter((other) => other !== text);
      entries.set(key, [
        ...(entries.get(key) ?? []),
        ...others.map((other) => ({ text: other, strength })),
      ]);
    }
  }
}

export function synonymsOf(text: string): readonly Wording[] {
  return entries.get(stemsOf(text).join(' ')) ?? [];
}
