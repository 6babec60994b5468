// These scripts put no spaces between words, so each character counts as one.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\u30fc`;
const ANY_LETTER = String.raw`\p{L}\p{N}\p{M}`;

/** Sources for regular expressions with the `u` flag, over folded text. */
export const LETTER = `[${ANY_LETTER}${UNSPACED}]`;
export const NOT_LETTER = `[^${ANY_LETTER}${UNSPACED}]`;
export const SPACED_LETTER = `(?:(?![${UNSPACED}])[${ANY_LETTER}])`;

const WORD = new RegExp(`[${UNSPACED}]|${SPACED_LETTER}+`, 'gu');
const ASCII_WORD = /[a-z0-9]+/g;

/** Words with no space between them, such as `www.a.example`, `c++` or a run of Chinese. */
export interface Compound {
  readonly whole: string;
  /**
   * Each word joined to the next as written: `www.a`, `a.example`. A text holds a compound, whole
   * or inside a longer one, exactly when it holds these links in a row.
   */
  readonly links: readonly string[];
}

export interface Tokens {
  /** Every word in order, the parts of compounds included. */
  readonly words: readonly string[];
  readonly compounds: readonly Compound[];
}

/** The length of the `++` or `#` that ends a name such as C++ or C#. */
function suffixLength(text: string, end: number, nextWordStart: number): number {
  if (text.startsWith('++', end)) return 2;
  return text[end] === '#' && nextWordStart !== end + 1 ? 1 : 0;
}

/** Splits folded text. Indexing and querying both use this, on every engine. */
export function tokenise(folded: string): Tokens {
  const words: string[] = [];
  const compounds: Compound[] = [];
  const word = /[^\0-~]/.test(folded) ? WORD : ASCII_WORD;
  let links: string[] = [];
  let compoundStart = -1;

  word.lastIndex = 0;
  let next = word.exec(folded);
  while (next) {
    const start = next.index;
    const end = start + next[0].length;
    words.push(next[0]);
    next = word.exec(folded);

    const suffixEnd = end + suffixLength(folded, end, next?.index ?? -1);
    const isJoined = next && folded[end] !== ' ' && !/\s/.test(folded.slice(end, next.index));
    if (compoundStart < 0) compoundStart = start;
    if (suffixEnd > end) links.push(folded.slice(start, suffixEnd));
    if (next && isJoined) {
      links.push(folded.slice(start, next.index + next[0].length));
      continue;
    }
    if (links.length > 0) {
      compounds.push({ whole: folded.slice(compoundStart, suffixEnd), links });
      links = [];
    }
    compoundStart = -1;
  }
  return { words, compounds };
}
