import { expect, type Locator, type Page } from '@playwright/test';

export function searchBox(page: Page): Locator {
  return page.getByRole('combobox', { name: 'Search term' });
}

export function scopeButton(page: Page): Locator {
  return page.getByRole('button', { name: 'Search scope' });
}

export async function choose(select: Locator, option: string): Promise<void> {
  await select.click();
  await select.page().getByRole('option', { name: option, exact: true }).click();
}

export async function searchFor(page: Page, term: string): Promise<void> {
  await searchBox(page).fill(term);
  await searchBox(page).press('Enter');
}

/** The count beside a list's title, once no newer answer is awaited. */
export async function resultCount(page: Page): Promise<number> {
  const count = page.getByRole('status').filter({ hasText: /^[\d,]+ results?$/ });
  await expect(count).toBeVisible();
  await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
  return Number((await count.innerText()).replace(/\D/g, ''));
}

export async function expectCount(page: Page, count: number): Promise<void> {
  await expect.poll(() => resultCount(page)).toBe(count);
}

/** The number that a filter's checkbox promises. */
export async function countOf(checkbox: Locator): Promise<number> {
  const label = await checkbox.locator('xpath=ancestor::label').innerText();
  return Number(/[\d,]+$/.exec(label)?.[0].replaceAll(',', ''));
}

/** The real input is hidden behind its drawing, so a user presses the label. */
export async function tick(checkbox: Locator): Promise<void> {
  await checkbox.locator('xpath=ancestor::label').click();
}
