import type { Locator, Page } from '@playwright/test';

export function mainMenu(page: Page): Locator {
  return page.getByRole('navigation', { name: 'Main' });
}

export function toasts(page: Page): Locator {
  return page.getByRole('region', { name: 'Notifications' });
}

export async function chooseFromUserMenu(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: /^User menu/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}
