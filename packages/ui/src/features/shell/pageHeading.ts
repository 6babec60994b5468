import { useEffect, useRef, type RefObject } from 'react';

/** Calls back with the `h1` in an element, now and after each change, until told to stop. */
export function watchHeading(
  root: HTMLElement,
  onChange: (heading: HTMLElement | null) => void,
): () => void {
  const look = (): void => onChange(root.querySelector('h1'));
  const observer = new MutationObserver(look);
  observer.observe(root, { childList: true, subtree: true, characterData: true });
  look();
  return () => observer.disconnect();
}

/** Someone who is searching, walking the tabs or in a dialog keeps their place. */
const KEEPS_FOCUS = '[data-page], [role=search], [role=tablist], [role$=dialog]';

/** After a navigation, focus goes to the new page, and on to its heading once that has loaded. */
export function usePageFocus(main: RefObject<HTMLElement | null>, pageKey?: string): void {
  const shownKey = useRef(pageKey);
  useEffect(() => {
    if (shownKey.current === pageKey) return;
    shownKey.current = pageKey;
    const page = main.current?.querySelector<HTMLElement>('[data-page]');
    const focused = document.activeElement;
    if (!page || (focused !== page && focused?.closest(KEEPS_FOCUS))) return;
    page.focus({ preventScroll: true });
    let holder = page;
    let isWaiting = true;
    const stop = watchHeading(page, (heading) => {
      // A placeholder's heading drops the focus as the page's own takes its place.
      isWaiting &&= document.activeElement === (holder.isConnected ? holder : document.body);
      if (!isWaiting || !heading || heading === holder) return;
      holder = heading;
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    });
    return stop;
  }, [main, pageKey]);
}
