import { useLayoutEffect } from 'react';

let watcher: MutationObserver | undefined;

function dropOrphans(): void {
  const announcer = document.querySelector('[data-live-announcer]');
  if (!announcer) return;
  for (const node of announcer.querySelectorAll('[aria-labelledby]')) {
    const ids = node.getAttribute('aria-labelledby')?.split(' ');
    if (!ids?.some((id) => document.getElementById(id))) node.remove();
  }
  // A page's first announcement is held back, so it can arrive after its button has gone.
  watcher ??= new MutationObserver(dropOrphans);
  watcher.observe(announcer, { childList: true, subtree: true });
}

/**
 * React Aria announces a pending button as an image that the button labels, and keeps it for seconds.
 * Without the button, that is an image with no name.
 */
export function useAnnouncementCleanUp(canBePending: boolean): void {
  useLayoutEffect(() => {
    // The button is still in the page while its effects are undone.
    if (canBePending) return () => queueMicrotask(dropOrphans);
  }, [canBePending]);
}
