import type { Random } from '../../src/sample/content/random';

export const VOCABULARY_SIZE = 100_000;

const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((first) =>
  [...'aeiou'].map((vowel) => first + vowel),
);
const ENDINGS = ['', 'n', 'r', '', 'st', 'l', 'x', 'ng', 'ment'];
const FUNCTION_WORDS = ['the', 'a', 'in', 'to', 'of', 'and', 'via', 'with'];

/** The content word of a rank, 1 being the commonest. Ranks past the vocabulary are in no prose. */
export function wordAt(rank: number): string {
  const base = SYLLABLES.length;
  // Multiplying by a prime gives each rank its own word, and neighbours different beginnings.
  const code = (rank * 104_729) % base ** 3;
  const digits = [code % base, Math.floor(code / base) % base, Math.floor(code / base ** 2)];
  return digits.map((digit) => SYLLABLES[digit]).join('') + ENDINGS[rank % ENDINGS.length];
}

// Mandelbrot's offset to Zipf's law, chosen to put the commonest word in 68% of CVEs.
const OFFSET = 1.3;

/** A rank from 1 to `size`, with a likelihood that falls as 1 / (rank + OFFSET). */
export function zipfRank(random: Random, size: number): number {
  const span = Math.log((size + 0.5 + OFFSET) / (0.5 + OFFSET));
  return Math.round((0.5 + OFFSET) * Math.exp(random.fraction() * span) - OFFSET);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

let vocabulary: string[] | undefined;

/** That many content words, with function words among them. */
export function phrase(random: Random, length: number): string {
  vocabulary ??= Array.from({ length: VOCABULARY_SIZE + 1 }, (_, rank) => wordAt(rank));
  const words = [];
  for (let count = 0; count < length; count++) {
    if (count > 0 && random.chance(0.35)) words.push(random.favour(FUNCTION_WORDS));
    words.push(vocabulary[zipfRank(random, VOCABULARY_SIZE)]);
  }
  return capitalised(words.join(' '));
}
