import { expect, type Page, type Request } from '@playwright/test';

const QUIET_MS = 500;

/**
 * Call it before the page loads. What it returns waits until the page has stopped asking, which
 * Playwright's `networkidle` does only once for each load.
 */
export function watchRequests(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  let lastEnd = 0;
  const end = (request: Request): void => {
    open.delete(request);
    lastEnd = Date.now();
  };
  page.on('request', (request) => open.add(request));
  page.on('requestfinished', end).on('requestfailed', end);
  return async () => {
    lastEnd = Date.now();
    await expect.poll(() => open.size === 0 && Date.now() - lastEnd > QUIET_MS).toBe(true);
  };
}

/**
 * Call it before signing in as someone else. That ends the old session, so a call that an open page
 * still has on its way would be refused, and logged.
 */
export async function leavePortal(page: Page): Promise<void> {
  await page.goto('about:blank');
}
