import { tabIdAt } from '@farwatch/domain';
import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';
import { useTabsActor } from './TabsProvider';

const USER_INPUTS = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/** Scrolls to `offset` once the page is tall enough, unless the user acts first. */
function restore(scroller: HTMLElement, offset: number, signal: AbortSignal): void {
  const attempt = (): void => {
    scroller.scrollTop = offset;
    if (scroller.scrollTop >= offset - 1) observer.disconnect();
  };
  const observer = new MutationObserver(attempt);
  const giveUp = (): void => observer.disconnect();
  observer.observe(scroller, { childList: true, subtree: true });
  for (const input of USER_INPUTS)
    scroller.addEventListener(input, giveUp, { signal, passive: true });
  signal.addEventListener('abort', giveUp);
  attempt();
}

/** Gives each tab back the scroll position that it was left at. Returns the scroller's ref. */
export function useTabScroll(): RefObject<HTMLDivElement | null> {
  const tabs = useTabsActor();
  const { pathname, search, hash } = useLocation();
  const id = tabIdAt(pathname);
  const ref = useRef<HTMLDivElement>(null);

  const savedOffset = useEffectEvent(() => {
    const place = tabs.getSnapshot().context.places[id];
    return !hash && place?.search === search ? place.scroll : 0;
  });

  useLayoutEffect(() => {
    const scroller = ref.current;
    if (!scroller) return;
    const stop = new AbortController();
    const { signal } = stop;
    // Tracked as it changes: by the time a tab is left, the next page has moved the scroller.
    let offset = savedOffset();
    const save = (): void => tabs.send({ type: 'scroll', id, offset });
    restore(scroller, offset, signal);
    scroller.addEventListener('scroll', () => (offset = scroller.scrollTop), { signal });
    window.addEventListener('pagehide', save, { signal });
    return () => {
      stop.abort();
      save();
    };
  }, [tabs, id]);

  return ref;
}
