import { tokenise } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { linkToken, VALUE_END, wholeToken } from '../sqlite/fullTextTokens';

// The tokens are the embedded index's, with two changes. Folded text holds no control character.

/** Stands at each edge of a word in a whole compound, where a pattern may start or end. */
const EDGE = '\x01';
/** Stands for the middle of a token too long for Lucene, which takes 32,766 bytes. */
const CUT = '\x02';
const MOST_CHARACTERS = 4000;
const WHOLE = wholeToken('');

export function bounded(token: string): string {
  const characters = token.length > MOST_CHARACTERS ? [...token] : [];
  if (characters.length <= MOST_CHARACTERS) return token;
  const half = MOST_CHARACTERS / 2;
  return [...characters.slice(0, half), CUT, ...characters.slice(-half)].join('');
}

function withEdges(whole: string): string {
  const units: string[] = [];
  let end = 0;
  for (const word of tokenise(whole).words) {
    const start = whole.indexOf(word, end);
    for (const character of whole.slice(end, start)) units.push(character);
    units.push(word);
    end = start + word.length;
  }
  return EDGE + [...units, ...whole.slice(end)].join(EDGE) + EDGE;
}

/** Overlapping pieces, in which a pattern can find what `bounded` cuts out. */
function windowsOf(marked: string): string[] {
  if (marked.length <= MOST_CHARACTERS) return [];
  const halves = [...batchesOf(marked, MOST_CHARACTERS)].map((half) => half.join(''));
  return halves.map((half, index) => WHOLE + half + (halves[index + 1] ?? ''));
}

/** Turns a column of `fullTextRow` into the text of a field. */
export function fieldText(column: string): string {
  if (column.length <= MOST_CHARACTERS && !column.includes(WHOLE)) return column;
  const windows: string[] = [];
  const tokens = column.split(' ').map((token) => {
    const isWhole = token.startsWith(WHOLE);
    if (!isWhole && token.length <= MOST_CHARACTERS) return token;
    if (/^[\^~]/.test(token)) return bounded(token);
    const marked = withEdges(isWhole ? token.slice(WHOLE.length) : token);
    for (const window of windowsOf(marked)) windows.push(window);
    return bounded(isWhole ? WHOLE + marked : token);
  });
  return tokens.concat(windows).join(' ');
}

/** The only way in which text enters a regular expression of Lucene's. */
export const literal = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** Matches the words and whole compounds in which domain's `compilePattern` finds the pattern. */
export function patternExpression(pattern: string): string {
  const translated = (anyOne: string, after: string): string =>
    [...pattern]
      .map((one) => (one === '*' ? '.*' : (one === '?' ? anyOne : literal(one)) + after))
      .join('');
  const isWord = `[^${literal(WHOLE + VALUE_END + linkToken(''))}].*`;
  const start = pattern.startsWith('*') ? '' : `.*${EDGE}`;
  const end = pattern.endsWith('*') ? '' : `${EDGE}.*`;
  const inCompound = literal(WHOLE) + start + translated(`[^${EDGE}]`, `${EDGE}?`) + end;
  return `((${translated('.', '')})&(${isWord}))|(${inCompound})`;
}

/** For `abc*` and `a.b*`, the start of a token, which is found without reading every compound. */
export function prefixOf(pattern: string): string | undefined {
  const stem = pattern.slice(0, -1);
  if (!pattern.endsWith('*') || /[*?+#]/.test(stem)) return undefined;
  const { words, compounds } = tokenise(stem);
  if (words[0] === stem) return stem;
  return compounds[0]?.links[0] === stem ? linkToken(stem) : undefined;
}
