import type { Highlight } from '@farwatch/api-client/contract';
import {
  createHighlighter,
  hasWildcard,
  leavesOf,
  type QueryNode,
  type Span,
} from '@farwatch/domain';
import { spellingsOf } from './compileQuery';

const EXCERPT = { before: 90, length: 320 };
/**
 * Marking runs on the server's own thread, so one page gets a budget: characters, times what each
 * costs to fold and to search for every term. Text beyond it goes unmarked.
 */
const WORK = { budget: 100_000_000, folding: 4, word: 1, pattern: 20 };

export interface Highlighter {
  /** Whether the search asks anything of this field. */
  seeks(field: string): boolean;
  /** None when nothing matches. `shownAs` names the highlight when the field's name does not. */
  whole(field: string, text: string, shownAs?: string): Highlight[];
  /** The passage with the most different matches. */
  excerpt(field: string, text: string): Highlight[];
}

function bestStart(text: string, spans: readonly Span[]): number {
  const variety = (index: number): number => {
    const end = (spans[index]?.start ?? 0) + EXCERPT.length - EXCERPT.before;
    const near = spans.slice(index, index + 10).filter((span) => span.end <= end);
    return new Set(
      near.flatMap((span) => text.slice(span.start, span.end).toLowerCase().split(' ')),
    ).size;
  };
  let [best, most] = [0, 0];
  for (const index of spans.slice(0, 200).keys()) {
    if (variety(index) > most) [best, most] = [index, variety(index)];
  }
  return spans[best]?.start ?? 0;
}

function excerptAround(text: string, spans: readonly Span[]): Omit<Highlight, 'field'> {
  const anchor = bestStart(text, spans);
  const earliest = anchor - EXCERPT.before;
  const firstSpace = text.indexOf(' ', earliest);
  const start =
    earliest <= 0 ? 0 : firstSpace >= 0 && firstSpace < anchor ? firstSpace + 1 : anchor;
  const latest = start + EXCERPT.length;
  const lastSpace = text.lastIndexOf(' ', latest);
  const end = latest >= text.length ? text.length : lastSpace > anchor ? lastSpace : latest;
  const opening = start > 0 ? '…' : '';
  const shift = opening.length - start;
  return {
    text: opening + text.slice(start, end) + (end < text.length ? '…' : ''),
    ranges: spans
      .filter((span) => span.start >= start && span.start < end)
      .map((span) => ({ start: span.start + shift, end: Math.min(span.end, end) + shift })),
  };
}

export function highlighterFor(tree: QueryNode | null): Highlighter {
  const terms = tree ? leavesOf(tree, 'sought').filter((leaf) => leaf.kind === 'term') : [];
  const termsIn = (field: string) => terms.filter((term) => (term.field ?? field) === field);
  const byField = new Map<string, (text: string) => Span[]>();
  const cost = terms.reduce(
    (sum, { value }) => sum + (hasWildcard(value) ? WORK.pattern : WORK.word),
    WORK.folding,
  );
  let charactersLeft = Math.floor(WORK.budget / cost);
  const spansIn = (field: string, text: string): Span[] => {
    const find = byField.get(field) ?? createHighlighter(termsIn(field).flatMap(spellingsOf));
    byField.set(field, find);
    const searched = text.slice(0, charactersLeft);
    if (terms.length > 0) charactersLeft -= searched.length;
    return find(searched);
  };
  return {
    seeks: (field) => termsIn(field).length > 0,
    whole(field, text, shownAs = field) {
      const ranges = spansIn(field, text);
      return ranges.length > 0 ? [{ field: shownAs, text, ranges }] : [];
    },
    excerpt(field, text) {
      const spans = spansIn(field, text);
      return spans.length > 0 ? [{ field, ...excerptAround(text, spans) }] : [];
    },
  };
}

export const NO_HIGHLIGHTS: Highlighter = highlighterFor(null);
