import type { Highlight, Span } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

export interface HighlightedTextProps {
  text: string;
  /** A row's highlights. The one for this very text applies. */
  highlights?: readonly Highlight[];
  /** Shows only so many characters. */
  length?: number;
}

const Mark = styled.mark`
  border-radius: 2px;
  background: var(--fw-highlight);
  color: var(--fw-text);
`;

export function rangesIn(text: string, highlights: readonly Highlight[] = []): readonly Span[] {
  return highlights.find((highlight) => highlight.text === text)?.ranges ?? [];
}

/** Those with a match come first, so that cutting the list short hides none of them. */
export function matchesFirst<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  highlights: readonly Highlight[],
): Item[] {
  const rank = (item: Item): number => (rangesIn(textOf(item), highlights).length > 0 ? 0 : 1);
  return items.toSorted((a, b) => rank(a) - rank(b));
}

export function HighlightedText({ text, highlights, length }: HighlightedTextProps): ReactElement {
  const shown = text.slice(0, length);
  const parts: ReactNode[] = [];
  let position = 0;
  for (const { start, end } of rangesIn(text, highlights)) {
    if (start < position || start >= shown.length) continue;
    parts.push(shown.slice(position, start), <Mark key={start}>{shown.slice(start, end)}</Mark>);
    position = end;
  }
  return (
    <>
      {parts}
      {shown.slice(position)}
    </>
  );
}
