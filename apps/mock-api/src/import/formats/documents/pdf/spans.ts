import { BULLET } from '../markdown/syntax';

/** Unbroken text on one line. Positions are in points from the page's top left corner. */
export interface Span {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  isCode: boolean;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  /** From top to bottom, then from left to right. */
  readonly spans: readonly Span[];
}

const MARGIN = 0.12;
const PAGE_NUMBER = /^(?:page )?[-– ]*\d{1,4}[-– ]*(?:(?:of|\/) ?\d{1,4})?$/i;

/** Widely set display type extracts as `Th r e a t`. */
function closeLetterSpacing(text: string): string {
  const pieces = text.trim().split(' ');
  const singles = pieces.filter((piece) => piece.length === 1).length;
  const isSpaced =
    singles >= 3 &&
    singles > pieces.length * 0.6 &&
    pieces.every((piece) => /^[\p{L}&:]{1,2}$/u.test(piece));
  return isSpaced ? pieces.join('').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ') : text;
}

function linesOf(pieces: readonly Span[]): Span[][] {
  const lines: Span[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.baseline - b.baseline)) {
    const line = lines.at(-1);
    const last = line?.at(-1);
    const isLevel =
      last && piece.baseline - last.baseline < 0.45 * Math.min(Math.max(piece.size, last.size), 12);
    if (line && isLevel) line.push(piece);
    else lines.push([piece]);
  }
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}

/** Joins a page's pieces by where they stand, as files draw links and headings out of order. */
export function spansOf(pieces: readonly Span[]): Span[] {
  return linesOf(pieces).flatMap((line) => {
    const spans: Span[] = [];
    for (const piece of line) {
      const text = closeLetterSpacing(piece.text);
      const span = spans.at(-1);
      const gap = span ? (piece.left - span.right) / Math.min(piece.size, span.size) : Infinity;
      const isMarker =
        span !== undefined &&
        (`${span.text} `.replace(BULLET, '') === '' || /^\d{1,2}[.)]$/.test(span.text));
      if (!span || gap > (isMarker ? 4 : 0.9)) {
        spans.push({ ...piece, text });
        continue;
      }
      if (isMarker || text.length > span.text.length)
        Object.assign(span, { size: piece.size, baseline: piece.baseline });
      span.text += gap > 0.12 ? ` ${text}` : text;
      span.right = Math.max(span.right, piece.right);
      span.isCode &&= piece.isCode && !isMarker;
    }
    return spans
      .filter(({ text }) => text !== '.')
      .map((span) => ({
        ...span,
        text: span.text.replace(/\s+/g, ' ').trim(),
        size: Math.round(span.size * 2) / 2,
      }));
  });
}

/** Takes out page numbers, and what stands at the top or bottom of most pages. */
export function separateMargins(all: readonly Page[]): { pages: Page[]; margins: string[] } {
  const keyOf = ({ text }: Span): string => text.replace(/\bpage \d+|^\d+ \||\| \d+$/gi, '#');
  const atEdge = ({ spans, height }: Page): Span[] =>
    spans.filter(({ baseline }) => baseline < height * MARGIN || baseline > height * (1 - MARGIN));
  const counts = new Map<string, number>();
  for (const key of all.flatMap((page) => [...new Set(atEdge(page).map(keyOf))])) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const running = new Set(
    all
      .flatMap(atEdge)
      .filter(
        (span) =>
          PAGE_NUMBER.test(span.text) ||
          (counts.get(keyOf(span)) ?? 0) >= Math.max(2, all.length / 2),
      ),
  );
  // A title on the first page is often repeated, smaller, as the header of the others.
  for (const span of all[0]?.spans ?? []) {
    const copy = all[1]?.spans.find(({ text }) => text === span.text);
    if (copy && copy.size * 1.2 < span.size) running.delete(span);
  }
  return {
    pages: all.map((page) => ({ ...page, spans: page.spans.filter((span) => !running.has(span)) })),
    margins: [...new Set(Array.from(running, ({ text }) => text))],
  };
}
