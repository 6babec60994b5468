const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const pairsOf = (words: readonly string[]): string[] =>
  words.map((word, index) => `${word} ${words[index + 1] ?? ''}`.trim());

/**
 * False when the summary was taken from the text, and would be read twice. Pairs of words are
 * compared, since the text has links and emphasis where the summary has none.
 */
export function isSummaryOwnText(summary: string, markdown: string): boolean {
  const text = wordsOf(markdown).join(' ');
  const pairs = pairsOf(wordsOf(summary));
  return pairs.filter((pair) => text.includes(pair)).length < pairs.length * 0.7;
}
