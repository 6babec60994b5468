import type { Locator, Page } from '@playwright/test';
import { expect, mainMenu, test } from './harness';
import { violationsIn } from './harness/accessibility';
import { everyPage, overflowOf, PUBLIC_PAGES, visit } from './harness/everyPage';
import { searchBox } from './harness/search';

const WIDE = { width: 1440, height: 900 };
/** A phone, and a laptop's window at 200% zoom. */
const NARROW = [
  { width: 360, height: 740 },
  { width: 640, height: 360 },
];

async function faultsOf(page: Page): Promise<string[]> {
  await page.setViewportSize(WIDE);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  const faults = await violationsIn(page, { rules: { 'target-size': { enabled: true } } });
  await page.emulateMedia({ colorScheme: 'dark' });
  faults.push(...(await violationsIn(page, { runOnly: ['color-contrast', 'link-in-text-block'] })));
  if (!/^\S.* · Farwatch$/.test(await page.title())) faults.push('It has no title of its own.');
  for (const size of NARROW) {
    await page.setViewportSize(size);
    await expect.soft
      .poll(() => overflowOf(page), { message: `${page.url()} at ${size.width} px`, timeout: 5000 })
      .toBe(0);
  }
  return faults.map((fault) => `${page.url()}: ${fault}`);
}

test('every signed-in route passes axe in both themes, has a title and fits a phone', async ({
  page,
  signInAs,
}) => {
  test.setTimeout(900_000);
  await signInAs('GLBADM');
  await page.goto('/nowhere/else');
  const faults: string[] = [];
  for (const address of await everyPage(page)) {
    await page.setViewportSize(WIDE);
    await visit(page, address);
    faults.push(...(await faultsOf(page)));
  }
  expect(faults).toEqual([]);
});

test('so does every page that needs no session', async ({ page, allowConsoleErrors }) => {
  allowConsoleErrors(/status of 400.*\/check/);
  const faults: string[] = [];
  for (const address of PUBLIC_PAGES) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    faults.push(...(await faultsOf(page)));
  }
  expect(faults).toEqual([]);
});

test('forced colours still show what is selected', async ({ page, signInAs }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await signInAs('CNTNT');
  await page.goto('/profile/alerts');
  await expect(page.locator('main [aria-current]')).toHaveCSS('text-decoration-line', 'underline');
  const fillOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((node) => getComputedStyle(node).backgroundColor);
  expect(await fillOf('label[data-selected] [data-mark]')).not.toBe(await fillOf('main section'));
});

async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  await expect(target).toBeAttached();
  const isThere = () => target.evaluate((node) => node === document.activeElement);
  for (let presses = 0; presses < 200 && !(await isThere()); presses++)
    await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
}

test('search, open, filter, save and request, by keyboard alone', async ({ page, signInAs }) => {
  const { keyboard } = page;
  const heading = page.getByRole('heading', { level: 1 });
  const activate = async (target: Locator, key?: string) => {
    await tabTo(target, key);
    await keyboard.press('Enter');
  };
  await signInAs('utilityConsumer');
  await page.goto('/documents');
  await expect(heading).toHaveText('Reports');

  await keyboard.press('/');
  await expect(searchBox(page)).toBeFocused();
  await keyboard.type('log4j\n');
  await expect(page).toHaveURL(/log4j/);
  await expect(page.getByRole('status').filter({ hasText: /^\d+ results?$/ })).toBeVisible();

  await tabTo(page.getByRole('checkbox', { name: /^Finance/ }));
  await keyboard.press('Space');
  await expect(page).toHaveURL(/filter=sector/);

  await activate(page.getByRole('button', { name: 'Save search' }));
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('textbox').first()).toBeFocused();
  await keyboard.type('By keyboard\n');
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('link', { name: /By keyboard/ })).toBeVisible();

  const first = page.getByRole('article').getByRole('heading').getByRole('link').first();
  const title = await first.innerText();
  await activate(first);
  await expect(heading).toHaveText(title);
  await expect(heading).toBeFocused();

  await activate(mainMenu(page).getByRole('link', { name: 'Service Request' }), 'Shift+Tab');
  await activate(page.getByRole('link', { name: /^Request for information/ }));
  await expect(heading).toHaveText('Request for information');
  await expect(heading).toBeFocused();
  await expect(page).toHaveTitle('Request for information · Farwatch');
  const send = page.getByRole('button', { name: 'Send request' });
  await activate(send);
  await expect(page.locator('[aria-invalid=true], [data-invalid] button').first()).toBeFocused();

  for (const name of ['Subject', 'Description']) {
    await tabTo(page.getByRole('textbox', { name, exact: true }));
    await keyboard.type('Sent by keyboard');
  }
  for (const name of [/Topic$/, /Severity$/]) {
    const select = page.getByRole('button', { name });
    await activate(select);
    await expect(page.getByRole('option').first()).toBeFocused();
    await keyboard.press('Enter');
    await expect(select).toBeFocused();
  }
  await activate(send);
  await expect(heading).toHaveText('Sent by keyboard');

  const saved = await (await page.request.get('/api/saved-searches/reports')).json();
  const data = { id: saved.find(({ search_name }) => search_name === 'By keyboard').id };
  await expect(await page.request.delete('/api/saved-searches', { data })).toBeOK();
});
