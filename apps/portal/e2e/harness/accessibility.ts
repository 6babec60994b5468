import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Fails on any axe violation in the page as it is now. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated, because the content security policy would refuse a script tag.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'] })`,
  );
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  expect(findings).toEqual([]);
}
