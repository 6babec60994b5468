import { actorNameKey } from './actorNameKey';

const TABLE_MASK = (1 << 20) - 1;
const BEGINS_A_KEY = 1;
const IS_A_KEY = 2;
const UNFOLDED = 0xffff;
/** Counts as part of a word, and adds nothing to its key. */
const ACCENT = 1;
const LONGEST_GAP = 2;

const step = (hash: number, code: number): number => (Math.imul(hash, 0x01000193) ^ code) | 0;
const slot = (hash: number): number => (hash ^ (hash >>> 12)) & TABLE_MASK;

function foldCharacter(code: number): number {
  const character = String.fromCharCode(code);
  if (/\p{M}/u.test(character)) return ACCENT;
  // Scripts without spaces would make one word of a whole sentence and the Latin name inside it.
  if (!/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{Nd}]/u.test(character)) return 0;
  return actorNameKey(character).charCodeAt(0) || 0;
}

/**
 * Gives a function that offers every run of whole words that may spell one of the keys, longest
 * first from each word. Hashes rule out nearly all of a text without making a string of it.
 */
export function createNameScanner(
  keys: Iterable<string>,
): (text: string, take: (start: number, end: number) => boolean) => void {
  const table = new Uint8Array(TABLE_MASK + 1);
  const folded = new Uint16Array(0x10000).fill(UNFOLDED);
  for (const key of keys) {
    let hash = 0;
    for (let index = 0; index < key.length; index++) {
      hash = step(hash, key.charCodeAt(index));
      const flags = index === key.length - 1 ? BEGINS_A_KEY | IS_A_KEY : BEGINS_A_KEY;
      table[slot(hash)] = (table[slot(hash)] ?? 0) | flags;
    }
  }

  function foldAt(text: string, index: number): number {
    if (index >= text.length) return 0;
    const code = text.charCodeAt(index);
    const known = folded[code] ?? 0;
    return known === UNFOLDED ? (folded[code] = foldCharacter(code)) : known;
  }

  function findEnds(text: string, start: number, ends: number[]): void {
    let hash = 0;
    for (let index = start, gap = 0; gap <= LONGEST_GAP; index++) {
      const code = foldAt(text, index);
      if (code === 0) {
        if (gap++ === 0 && (table[slot(hash)] ?? 0) & IS_A_KEY) ends.push(index);
      } else if (code !== ACCENT) {
        gap = 0;
        hash = step(hash, code);
        if (table[slot(hash)] === 0) return;
      }
    }
  }

  return (text, take) => {
    const ends: number[] = [];
    for (let index = 0; index < text.length; index++) {
      if (foldAt(text, index) <= ACCENT) continue;
      findEnds(text, index, ends);
      if (ends.length > 0) {
        const start = index;
        index = ends.findLast((end) => take(start, end)) ?? index;
        ends.length = 0;
      }
      while (foldAt(text, index) !== 0) index++;
    }
  };
}
