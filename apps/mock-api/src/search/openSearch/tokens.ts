import { tokenise } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { linkToken, VALUE_END, wholeToken } from '../sqlite/fullTextTokens';

// The tokens are the embedded index's, with two changes. Folded text holds no control character.

/** Stands at each edge of a word in a whole compound, where a pattern may start or end. */
const EDGE = '\x01';
/** Stands for the middle of a token too long for Lucene, which takes 32,766 bytes. */
const CUT = '\x02';
const MOST_CHARACTERS = 4000;
const MOST_STARTS = 4;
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

/**
 * Together they reach every edge of a compound. An automaton that tries all edges at once doubles
 * with each `?`, so with many of those, each of several tries only every nth edge.
 */
function startsOf(pattern: string): string[] {
  if (pattern.startsWith('*')) return [''];
  const unknowns = pattern.replace(/\*.*|[^?]/gu, '').length;
  const step = Math.min(Math.floor(unknowns / 3), MOST_STARTS);
  if (step < 2) return [`.*${EDGE}`];
  const toEdge = `([^${EDGE}]*${EDGE})`;
  return Array.from(
    { length: step },
    (_, skipped) => `(${toEdge}{${step}})*${toEdge}{${skipped + 1}}`,
  );
}

/** Between them they match the words and whole compounds in which `compilePattern` finds the pattern. */
export function patternExpressions(pattern: string): string[] {
  const translated = (anyOne: string, after: string): string =>
    [...pattern]
      .map((one) => (one === '*' ? '.*' : (one === '?' ? anyOne : literal(one)) + after))
      .join('');
  const word = `(${translated('.', '')})&([^${literal(WHOLE + VALUE_END + linkToken(''))}].*)`;
  const rest = translated(`[^${EDGE}]`, `${EDGE}?`) + (pattern.endsWith('*') ? '' : `${EDGE}.*`);
  const [first, ...others] = startsOf(pattern).map((start) => literal(WHOLE) + start + rest);
  return [`(${word})|(${first})`, ...others];
}

/** For `abc*` and `a.b*`, the start of a token, which is found without reading every compound. */
export function prefixOf(pattern: string): string | undefined {
  const stem = pattern.slice(0, -1);
  if (!pattern.endsWith('*') || /[*?+#]/.test(stem)) return undefined;
  const { words, compounds } = tokenise(stem);
  if (words[0] === stem) return stem;
  return compounds[0]?.links[0] === stem ? linkToken(stem) : undefined;
}
