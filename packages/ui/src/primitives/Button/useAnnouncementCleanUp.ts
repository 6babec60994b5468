import { useEffect } from 'react';

/** React Aria keeps an announcement for 7 seconds. */
const WATCH_MS = 8000;

function dropOrphans(): void {
  const announcer = document.querySelector('[data-live-announcer]');
  for (const node of announcer?.querySelectorAll('[aria-labelledby]') ?? []) {
    const ids = node.getAttribute('aria-labelledby')?.split(' ');
    if (!ids?.some((id) => document.getElementById(id))) node.remove();
  }
}

/**
 * React Aria announces a pending button as an image that the button labels, which has no name once
 * the button is gone. The page is watched since either can come first: the button's going, or the
 * announcement, which may be held back.
 */
export function useAnnouncementCleanUp(isPending: boolean | undefined): void {
  useEffect(() => {
    if (!isPending) return;
    const watcher = new MutationObserver(dropOrphans);
    watcher.observe(document.body, { childList: true, subtree: true });
    return () => void setTimeout(() => watcher.disconnect(), WATCH_MS);
  }, [isPending]);
}
