import type { Locator, Page, Route } from '@playwright/test';
import { expect, expectAccessible, mainMenu, test, toasts } from './harness';

const PERMANENT = ['Reports', 'Actors', 'Sightings', 'IOC Search', 'AI Search', 'CVEs'];

function tabs(page: Page): Locator {
  return page.getByRole('tablist', { name: /tabs$/ }).getByRole('tab');
}

/** A permanent tab by its name, or an opened one by its whole title. */
function tab(page: Page, name: string): Locator {
  const exact = true;
  return tabs(page).and(
    page.getByRole('tab', { name, exact }).or(page.getByTitle(name, { exact })),
  );
}

function selectedTab(page: Page): Locator {
  return tabs(page).and(page.getByRole('tab', { selected: true }));
}

function titleLinks(page: Page): Locator {
  return page.getByRole('tabpanel').getByRole('heading').getByRole('link');
}

/** Opens a row of the list on screen, and gives its title. */
async function openRow(page: Page, index = 0): Promise<string> {
  const link = titleLinks(page).nth(index);
  const title = await link.innerText();
  await link.click();
  await expect(selectedTab(page)).toHaveAttribute('title', title);
  return title;
}

test('a report opens in a tab that survives a reload and closes back to its list', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/documents?q=ransomware');
  await expect(tabs(page)).toHaveText(PERMANENT);
  const title = await openRow(page);
  await expect(selectedTab(page)).toHaveText(`${title.slice(0, 20).trimEnd()}…`);
  await expect(page).toHaveTitle(`${title} · Farwatch`);
  await expectAccessible(page);

  await tab(page, 'Actors').click();
  await expect(page).toHaveURL('/actors');
  await page.reload();
  await tab(page, title).click();
  await expect(page).toHaveURL(/\/document\//);
  await tab(page, title).getByTitle('Close this tab').click();
  await expect(page).toHaveURL('/documents?q=ransomware');
  await expect(tabs(page)).toHaveText(PERMANENT);
});

test('a tab that is closed while its page is still loading stays closed', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/documents?q=ransomware');
  const title = await openRow(page);
  await page.goto('/actors');
  const heldCode = new Promise<Route>((hold) => void page.route('**/ReportRoute-*.js', hold));

  await tab(page, title).click();
  const code = await heldCode;
  await tab(page, title).getByTitle('Close this tab').click();
  await code.continue();
  await expect(page).toHaveURL('/documents?q=ransomware');
  await expect(titleLinks(page).first()).toHaveText(title);
  await expect(tabs(page)).toHaveText(PERMANENT);
});

test('a tab that is closed the moment the address changes stays closed', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/documents?q=ransomware');
  const title = await openRow(page);
  await tab(page, 'Actors').click();
  await expect(selectedTab(page)).toHaveText('Actors');

  await tab(page, title).evaluate(async (link: HTMLElement) => {
    link.click();
    // Within one task, so that the page cannot have been drawn.
    for (let turn = 0; turn < 1000 && location.pathname === '/actors'; turn++) await null;
    if (location.pathname === '/actors') throw new Error('The address did not change.');
    link.querySelector<HTMLElement>('[data-close]')?.click();
  });
  await expect(page).toHaveURL('/documents?q=ransomware');
  await expect(tabs(page)).toHaveText(PERMANENT);
});

test('the keyboard moves between tabs, and Delete closes one', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.goto('/actors');
  await openRow(page);
  await selectedTab(page).press('Delete');
  await expect(page).toHaveURL('/actors');
  await expect(tab(page, 'CVEs')).toBeFocused();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL('/documents');
  await expect(tabs(page)).toHaveText(PERMANENT);
});

test('each tab keeps its search and scroll position, until the menu resets them', async ({
  page,
  signInAs,
}) => {
  await signInAs('utilityConsumer');
  await page.goto('/cves?q=remote&size=50');
  const panel = page.getByRole('tabpanel');
  const offset = (): Promise<number> => panel.evaluate((element) => element.scrollTop);
  await expect(titleLinks(page).nth(20)).toBeAttached();
  await panel.hover();
  await page.mouse.wheel(0, 700);
  await expect.poll(offset).toBe(700);

  await tab(page, 'Reports').click();
  await expect(selectedTab(page)).toHaveText('Reports');
  expect(await offset()).toBe(0);
  await tab(page, 'CVEs').click();
  await expect(page).toHaveURL('/cves?q=remote&size=50');
  await expect.poll(offset).toBe(700);
  await page.reload();
  await expect.poll(offset).toBe(700);

  await mainMenu(page).getByRole('link', { name: 'Research' }).click();
  await expect(selectedTab(page)).toHaveText('Reports');
  await tab(page, 'CVEs').click();
  await expect(page).toHaveURL('/cves');
});

test('My Reports has tabs of its own', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/documents');
  const shared = await openRow(page);
  await mainMenu(page).getByRole('link', { name: 'My Reports' }).click();
  await expect(tabs(page)).toHaveText(['All My Reports']);
  const own = await openRow(page);
  await expect(mainMenu(page).locator('[aria-current]')).toHaveText('My Reports');

  await mainMenu(page).getByRole('link', { name: 'Research' }).click();
  await expect(tab(page, shared)).toBeVisible();
  await expect(tab(page, own)).toBeHidden();
  await page.goBack();
  await tab(page, own).getByTitle('Close this tab').click();
  await expect(page).toHaveURL('/my-reports/documents');
});

test('an eighteenth tab is refused with the message for its kind', async ({ page, signInAs }) => {
  test.slow();
  await signInAs('GLBADM');
  await page.goto('/documents?size=25');
  for (let index = 0; index < 17; index++) {
    await openRow(page, index);
    await tab(page, 'Reports').click();
    await expect(selectedTab(page)).toHaveText('Reports');
  }
  await expect(tabs(page).first()).toHaveCSS('font-size', '12px');

  await titleLinks(page).nth(17).click();
  await expect(toasts(page)).toContainText(
    'You have opened maximum number of actors/documents, please close one actor/document to view new actor.',
  );
  await expect(page).toHaveURL('/documents?size=25');
  await page.goto('/cve/CVE-2099-10001');
  await expect(toasts(page)).toContainText(
    'You have opened maximum number of tabs, please close one tab to view a new tab.',
  );
  await expect(page).toHaveURL('/cves');
  await expect(tabs(page)).toHaveCount(23);

  await tab(page, 'Reports').click();
  await expect(selectedTab(page)).toHaveText('Reports');
  await openRow(page, 16);
  await expect(selectedTab(page)).toBeInViewport();
  await page.getByRole('button', { name: 'Tab commands' }).click();
  await page.getByRole('menuitem', { name: 'Close all opened tabs' }).click();
  await expect(tabs(page)).toHaveText(PERMANENT);
});
