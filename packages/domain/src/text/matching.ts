import { foldWithOffsets } from './fold';
import { isSingleCompound, type TextQuery } from './textQuery';
import { LETTER, NOT_LETTER, SPACED_LETTER, tokenise } from './tokenise';

/** UTF-16 offsets, the end excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

// Expressions with Unicode classes take milliseconds to compile, so no query builds its own.
const EDGE = new RegExp(`(?<!${SPACED_LETTER})|(?!${SPACED_LETTER})`, 'uy');
const GAP = new RegExp(`${NOT_LETTER}*`, 'uy');
const NO_LETTER_NEXT = new RegExp(`(?!${LETTER})`, 'uy');

function holdsAt(expression: RegExp, text: string, index: number): boolean {
  expression.lastIndex = index;
  return expression.test(text);
}

/**
 * Finds a pattern in one word or compound, from the edge of a word to the edge of one. Each piece
 * between stars is taken at its earliest place, so that no pattern can backtrack for long.
 */
export function compilePattern(pattern: string): (token: string) => Span | null {
  const pieces = pattern
    .split('*')
    .map((piece) => piece.replace(/[\\^$.+()[\]{}|/]/g, '\\$&').replaceAll('?', '.'))
    .map((source) => new RegExp(source, 'gu'));
  return (token) => {
    let start = 0;
    let end = 0;
    for (const [index, piece] of pieces.entries()) {
      for (piece.lastIndex = end; ;) {
        const found = piece.exec(token);
        if (!found) return null;
        end = piece.lastIndex;
        if (index === 0) start = found.index;
        const opens = index > 0 || holdsAt(EDGE, token, start);
        if (opens && (index < pieces.length - 1 || holdsAt(EDGE, token, end))) break;
        piece.lastIndex = found.index + ((token.codePointAt(found.index) ?? 0) > 0xffff ? 2 : 1);
      }
    }
    return { start, end };
  };
}

function patternSpans(pattern: string): (folded: string) => Span[] {
  const find = compilePattern(pattern);
  const longestPiece = pattern.split(/[*?]/).reduce((a, b) => (b.length > a.length ? b : a));
  return (folded) => {
    const spans: Span[] = [];
    if (!folded.includes(longestPiece)) return spans;
    for (const { 0: chunk, index } of folded.matchAll(/\S+/g)) {
      if (!chunk.includes(longestPiece)) continue;
      const { words, compounds } = tokenise(chunk);
      const token = compounds[0]?.whole ?? words[0];
      const span = token === undefined ? null : find(token);
      if (token === undefined || !span) continue;
      const offset = index + chunk.indexOf(token);
      spans.push({ start: offset + span.start, end: offset + span.end });
    }
    return spans;
  };
}

/** Where the pieces stand in a row, each between word edges, with no letter in between. */
function spansInARow(folded: string, [first, ...rest]: readonly string[]): Span[] {
  const spans: Span[] = [];
  if (first === undefined) return spans;
  const ending = first.endsWith('#') ? NO_LETTER_NEXT : EDGE;
  for (let start = folded.indexOf(first); start >= 0; start = folded.indexOf(first, start + 1)) {
    let end = start + first.length;
    if (!holdsAt(EDGE, folded, start) || !holdsAt(ending, folded, end)) continue;
    const isFollowed = rest.every((word) => {
      holdsAt(GAP, folded, end);
      end = GAP.lastIndex + word.length;
      return folded.startsWith(word, GAP.lastIndex) && holdsAt(EDGE, folded, end);
    });
    if (isFollowed) spans.push({ start, end });
  }
  return spans;
}

/** Gives the places where a query matches a folded text: none when it does not match. */
export function compileTextQuery(query: TextQuery): (folded: string) => Span[] {
  if (query.kind === 'any') return (folded) => (folded ? [{ start: 0, end: 0 }] : []);
  if (query.kind === 'pattern') return patternSpans(query.pattern);

  const { words, compounds } = query;
  const isOneCompound = isSingleCompound(query);
  return (folded) => {
    const written = compounds.map(({ whole }) => spansInARow(folded, [whole]));
    if (written.some((spans) => spans.length === 0)) return [];
    return isOneCompound ? written.flat() : spansInARow(folded, words);
  };
}

/** Gives the places to highlight in a text as it is written, in order and never overlapping. */
export function createHighlighter(queries: readonly TextQuery[]): (text: string) => Span[] {
  const finders = queries.filter(({ kind }) => kind !== 'any').map(compileTextQuery);
  return (text) => {
    if (finders.length === 0) return [];
    const { folded, originalOffset } = foldWithOffsets(text);
    const merged: { start: number; end: number }[] = [];
    for (const span of finders.flatMap((find) => find(folded)).sort((a, b) => a.start - b.start)) {
      const last = merged.at(-1);
      // Neighbouring words read as one match.
      if (last && /^ ?$/.test(folded.slice(last.end, span.start))) {
        last.end = Math.max(last.end, span.end);
      } else {
        merged.push({ ...span });
      }
    }
    return merged.map(({ start, end }) => ({
      start: originalOffset(start),
      end: originalOffset(end),
    }));
  };
}
