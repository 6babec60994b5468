import { useEffect, useLayoutEffect, useState, type RefObject } from 'react';

export interface OutlineEntry {
  readonly id: string;
  readonly title: string;
  readonly isNested?: boolean;
}

/** Beyond this many, only the top level is listed. */
const MOST_ENTRIES = 40;

/** Read from the page, so that the text is parsed once and the two cannot disagree. */
export function useOutline(root: RefObject<HTMLElement | null>, text: string): OutlineEntry[] {
  const [outline, setOutline] = useState<OutlineEntry[]>([]);
  useLayoutEffect(() => {
    const headings = root.current?.querySelectorAll('[data-anchored] > :is(h2, h3)') ?? [];
    const entries = Array.from(headings, ({ id, textContent, localName }) => ({
      id,
      title: textContent,
      isNested: localName === 'h3',
    }));
    setOutline(entries.length > MOST_ENTRIES ? entries.filter((one) => !one.isNested) : entries);
  }, [root, text]);
  return outline;
}

/** The id of the last entry that the reader has scrolled to. */
export function useCurrentEntry(entries: readonly OutlineEntry[]): string | undefined {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const isReached = ({ id }: OutlineEntry): boolean =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) <
      window.innerHeight / 4;
    const update = (): void => setCurrent(entries.findLast(isReached)?.id);
    // Scrolling does not bubble, and the element that scrolls is the host's.
    document.addEventListener('scroll', update, { capture: true, passive: true });
    return () => document.removeEventListener('scroll', update, { capture: true });
  }, [entries]);
  return current;
}
