import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds in the page as it is now. */
export async function violationsIn(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  // Evaluated, because the content security policy would refuse a script tag.
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axe.source);
  const asked = JSON.stringify({ resultTypes: ['violations'], ...options });
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${asked})`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

export async function expectAccessible(page: Page): Promise<void> {
  // The shell shows before the page's own code has loaded.
  await expect(page.locator('h1').first()).toBeAttached();
  // Halfway through a fade, the colours are not the design's.
  await page.evaluate(async () => {
    const fades = document.getAnimations().filter((one) => one instanceof CSSTransition);
    await Promise.allSettled(fades.map(({ finished }) => finished));
  });
  expect(await violationsIn(page)).toEqual([]);
}
