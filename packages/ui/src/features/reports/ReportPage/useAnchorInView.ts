import { useEffect, useRef } from 'react';

const scrollTo = (id: string | undefined): void => {
  if (id) document.getElementById(id)?.scrollIntoView();
};

/**
 * Scrolls to the anchor, or to the section given to the returned function. Does so again at each
 * `stage` of loading, which moves what is below, unless the reader has moved on by then.
 */
export function useAnchorInView(anchor: string | undefined, stage: string): (id: string) => void {
  const held = useRef(anchor);
  useEffect(() => {
    held.current = anchor;
    const stop = new AbortController();
    // Captured, so that the key or click that chooses a section comes first.
    for (const input of ['wheel', 'touchstart', 'pointerdown', 'keydown'])
      window.addEventListener(input, () => (held.current = undefined), {
        signal: stop.signal,
        passive: true,
        capture: true,
      });
    return () => stop.abort();
  }, [anchor]);
  useEffect(() => scrollTo(held.current), [anchor, stage]);
  return (id) => {
    held.current = id;
    scrollTo(id);
  };
}
