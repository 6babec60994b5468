import { useEffect, useRef } from 'react';

/** Scrolls to the anchor, and again when the panels arrive, unless the reader has moved on by then. */
export function useAnchorInView(anchor: string | undefined, hasPanels: boolean): void {
  const hasActed = useRef(false);
  useEffect(() => {
    hasActed.current = false;
    const stop = new AbortController();
    for (const input of ['wheel', 'touchstart', 'pointerdown', 'keydown'])
      window.addEventListener(input, () => (hasActed.current = true), {
        signal: stop.signal,
        passive: true,
      });
    return () => stop.abort();
  }, [anchor]);
  useEffect(() => {
    if (anchor && !hasActed.current) document.getElementById(anchor)?.scrollIntoView();
  }, [anchor, hasPanels]);
}
