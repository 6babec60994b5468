import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds in the page as it is now, by all its rules or only those named. */
export async function violationsIn(page: Page, runOnly?: string[]): Promise<string[]> {
  // Evaluated, because the content security policy would refuse a script tag.
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axe.source);
  const options = {
    resultTypes: ['violations'],
    rules: { 'target-size': { enabled: !runOnly } },
    runOnly,
  };
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await violationsIn(page)).toEqual([]);
}
