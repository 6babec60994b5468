import type { Page } from '@playwright/test';
import { chooseFromUserMenu, expect, expectAccessible, mainMenu, test, toasts } from './harness';

const READER_MENU = ['Dashboard', 'Research', 'My Reports', 'Service Request'];

function shownScheme(page: Page): Promise<string> {
  return page.getByRole('main').evaluate((main) => getComputedStyle(main).colorScheme);
}

function saved(page: Page, operation: string): Promise<unknown> {
  return page.waitForResponse((reply) => reply.request().postData()?.includes(operation) === true);
}

for (const [account, items] of [
  ['GLBADM', [...READER_MENU, 'Signatures', 'Help', 'Administration']],
  ['CNTRBR', [...READER_MENU, 'Signatures', 'Help']],
  ['hospitalConsumer', [...READER_MENU, 'Help']],
] as const) {
  test(`${account} lands on the dashboard with their own menu`, async ({ page, signInAs }) => {
    await signInAs(account);
    await page.goto('/');
    await expect(mainMenu(page).getByRole('link')).toHaveText([...items]);
    await expect(
      page.getByRole('region', { name: 'Latest reports' }).getByRole('listitem'),
    ).not.toHaveCount(0);
    await expectAccessible(page);
  });
}

for (const account of ['GLBACCTMNGMT', 'ORGACCTMNGMT'] as const) {
  test(`${account} has only Administration, and no search bar`, async ({ page, signInAs }) => {
    await signInAs(account);
    for (const path of ['/', '/documents']) {
      await page.goto(path);
      await expect(page).toHaveURL('/administration');
    }
    await expect(mainMenu(page).getByRole('link')).toHaveText(['Administration']);
    await expect(page.getByRole('banner').locator('input, textarea')).toHaveCount(0);
  });
}

test('an area outside the subscription leads to Reports and says why', async ({
  page,
  signInAs,
}) => {
  await signInAs('hospitalConsumer');
  for (const [path, message] of [
    ['/actors', 'Actor profiles are outside of your subscription.'],
    ['/actor/tallow-godwit', 'selected actor as they are not included in your subscription.'],
    ['/sightings', 'selected sighting as they are not included in your subscription.'],
    ['/cve/CVE-2099-10001', 'selected cves as they are not included in your subscription.'],
  ] as const) {
    await page.goto(path);
    await expect(toasts(page)).toContainText(message);
    await expect(page).toHaveURL('/documents');
  }
  await expect(page.getByRole('tab')).toHaveText(['Reports', 'IOC Search', 'AI Search']);
  await page.goto('/signature');
  await expect(toasts(page)).toContainText(
    'You are unable to view the selected signature event as they are not included in your subscription.',
  );
  await page.goto('/administration');
  await expect(page).toHaveURL('/');
});

test('an unknown address says so inside the shell', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/documents/nowhere');
  await expect(page.getByRole('heading')).toHaveText(
    'The page you are looking for is not available.',
  );
  await mainMenu(page).getByRole('link', { name: 'Service Request' }).click();
  await expect(page).toHaveTitle('Service requests · Farwatch');
  await expect(mainMenu(page).locator('[aria-current]')).toHaveText('Service Request');
});

test('the theme follows the system until it is chosen, then follows the user', async ({
  page,
  signInAs,
}) => {
  await signInAs('utilityConsumer');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Latest reports' })).toBeVisible();
  await expect.poll(() => shownScheme(page)).toBe('dark');
  await expectAccessible(page);

  await Promise.all([saved(page, 'UserSettings'), chooseFromUserMenu(page, 'Light mode')]);
  await expect.poll(() => shownScheme(page)).toBe('light');
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(mainMenu(page)).toBeVisible();
  await expect.poll(() => shownScheme(page)).toBe('light');
});

test('a theme that cannot be saved still applies, without a toast', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/500/);
  await signInAs('CNTRBR');
  await page.goto('/help');
  await expect(mainMenu(page)).toBeVisible();
  await page.route('**/api/graphql', (route) => route.fulfill({ status: 500 }));
  const logged = page.waitForEvent('console', (message) => message.text().includes('ApiError'));
  await chooseFromUserMenu(page, 'Dark mode');
  await logged;
  await expect.poll(() => shownScheme(page)).toBe('dark');
  await expect(toasts(page).getByRole('alert')).toHaveCount(0);
});

test('the collapsed menu is saved, and names an item at the cursor', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.goto('/help');
  await Promise.all([
    saved(page, 'NavBar'),
    page.getByRole('button', { name: 'Collapse menu' }).click(),
  ]);
  await page.reload();
  const item = mainMenu(page).getByRole('link', { name: 'My Reports' });
  await expect(item).toHaveText('');
  await item.hover();
  await expect(mainMenu(page).getByText('My Reports')).toBeVisible();
  await Promise.all([
    saved(page, 'NavBar'),
    page.getByRole('button', { name: 'Expand menu' }).click(),
  ]);
});

test('the keyboard skips to the content, lists shortcuts and reaches search', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/help');
  await expect(mainMenu(page)).toBeVisible();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('main').getByRole('link', { name: 'Overview' })).toBeFocused();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('/');
  await page.keyboard.type('a/b?');
  await expect(page.getByRole('banner').locator(':focus')).toHaveValue('a/b?');
});

test('a phone gets the menu along the bottom, without Help, and nothing overflows', async ({
  page,
  signInAs,
}) => {
  await signInAs('GLBADM');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/');
  await expect(page.locator('[data-count]').first()).toBeAttached();
  await expect(mainMenu(page).getByRole('link')).toHaveCount(6);
  expect((await mainMenu(page).boundingBox())?.y).toBeGreaterThan(660);
  for (const box of await page.locator('html, [data-page]').all()) {
    expect(await box.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(360);
  }
  await chooseFromUserMenu(page, 'Help');
  await expect(page).toHaveURL('/help');
});

test('a page whose code cannot be loaded leaves the shell working', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/404/, /dynamically imported module/);
  await signInAs('CNTNT');
  await page.goto('/help');
  await expect(mainMenu(page)).toBeVisible();
  await page.route('**/assets/DashboardRoute-*.js', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await mainMenu(page).getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page could not be shown');
  await expect(mainMenu(page)).toBeVisible();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dashboard');
});

test('pages that share a heading or a tab have titles of their own', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/help/cves');
  await expect(page).toHaveTitle('CVEs · Help · Farwatch');
  await page.goto('/profile/language');
  await expect(page).toHaveTitle('Language · User profile · Farwatch');
  await page.goto('/cves/exposure');
  await expect(page).toHaveTitle('Exposure · Farwatch');
  await page.getByRole('link', { name: 'Our products' }).first().click();
  await expect(page).toHaveTitle('Our products · Farwatch');
  await page.getByRole('link', { name: 'All CVEs' }).click();
  await expect(page).toHaveTitle('CVEs · Farwatch');
});
