const HASH_LENGTHS = new Set([32, 40, 64, 128]);
const BROKEN_HASH = /(?<![\w.])[\da-f]{6,127}(?:\n[\da-f]{1,127}(?![\w.])){1,15}/gi;
const BROKEN_WORD = /(?<![\w./@\]-])(\p{L}{1,40})-\n(\p{L}{1,40})(?![.[(]+\.?[\])]?\w)/gu;

function joinHash(pieces: string): string {
  const whole = pieces.replaceAll('\n', '');
  return HASH_LENGTHS.has(whole.length) && !HASH_LENGTHS.has(pieces.indexOf('\n')) ? whole : pieces;
}

/**
 * Gives a function that undoes line wrapping. The rest of the document tells whether a hyphen at
 * the end of a line belongs to the word.
 */
export function lineJoiner(wholeText: string): (lines: readonly string[]) => string {
  const words = new Set(wholeText.toLowerCase().match(/[\p{L}-]+/gu));
  const isKnown = (word: string): boolean => words.has(word.toLowerCase());
  const isHyphenated = [...wholeText.matchAll(BROKEN_WORD)].some(([, start = '', end = '']) =>
    isKnown(start + end),
  );

  function joinWord(_: string, start: string, end: string): string {
    const staysInCase = /^\p{Ll}/u.test(end) || start === start.toUpperCase();
    const isOneWord =
      isKnown(start + end) || (isHyphenated && staysInCase && !isKnown(`${start}-${end}`));
    return isOneWord ? start + end : `${start}-${end}`;
  }

  return (lines) =>
    lines
      .join('\n')
      .replace(BROKEN_HASH, joinHash)
      .replace(BROKEN_WORD, joinWord)
      .replace(/(?<=\w-|\[\.\])\n|\n(?=\[\.\])/g, '')
      .replaceAll('\n', ' ');
}
