import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, mainMenu, test } from './harness';
import { button } from './harness/controls';

const widget = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });
const titles = (page: Page): Locator => page.getByRole('main').getByRole('heading', { level: 2 });
const said = (page: Page): Locator => page.locator('[data-page] [aria-live]');

async function open(page: Page): Promise<void> {
  await page.goto('/dashboard');
  await expect(page.locator('[data-count]').first()).toBeAttached();
}

async function reloadOnceSaved(page: Page, text: string): Promise<void> {
  const data = { query: '{ dashboard { preferences } }' };
  await expect
    .poll(async () => (await page.request.post('/api/graphql', { data })).text())
    .toContain(text);
  await page.reload();
}

async function drag(page: Page, handle: Locator, by: { x: number; y: number }): Promise<void> {
  await handle.hover();
  const { x = 0, y = 0 } = (await handle.boundingBox()) ?? {};
  await page.mouse.down();
  await page.mouse.move(x + 12 + by.x, y + 12 + by.y, { steps: 4 });
  await page.mouse.up();
}

test('what changed outlasts a reload, and a figure, a bar and a cell lead to their number', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  const batches: string[] = [];
  page.on('request', (request) => request.url().includes('/widget/') && batches.push('batch'));
  await open(page);
  expect(batches).toHaveLength(1);
  await expectAccessible(page);
  const changes = widget(page, 'Since your last visit');
  const before = await changes.innerText();
  await open(page);
  await expect(changes).toHaveText(before, { useInnerText: true });

  const follow = async (link: Locator, wording = '(^|\\D)COUNT results?'): Promise<void> => {
    const text = (await link.getAttribute('data-count')) ?? (await link.innerText());
    const count = parseInt(text.replaceAll(',', ''));
    expect(count).toBeGreaterThan(0);
    await link.click();
    await expect(page.getByRole('tablist')).toBeVisible();
    const shown = new RegExp(wording.replace('COUNT', count.toLocaleString('en')));
    await expect(page.getByRole('main').getByText(shown).first()).toBeVisible();
    await page.goBack();
  };
  await follow(changes.getByRole('link', { name: /Exposure change/ }), '^COUNT In the queue');
  await follow(changes.getByRole('link', { name: /New reports/ }));
  const chart = widget(page, 'CVEs over time');
  await follow(chart.locator('[data-count]').last());
  await button(chart, 'Show as a table').click();
  await follow(chart.getByRole('link', { name: /Critical/ }).first());
});

test('widgets are moved, resized, removed and added by keyboard, and that is announced and kept', async ({
  page,
  signInAs,
}) => {
  await signInAs('hospitalConsumer');
  await open(page);
  await button(page, 'Arrange').press('Enter');
  await button(page, 'Move Latest reports').press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(said(page)).toHaveText('Latest reports is at place 4 of 8.');
  await button(page, 'Resize Latest reports').press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(said(page)).toHaveText('Latest reports is 5 columns wide and 8 rows high.');
  await expect(widget(page, 'Latest reports').getByRole('listitem')).toHaveCount(6);
  await expectAccessible(page);

  for (const isUndone of [true, false]) {
    await button(page, 'Options for Report tags').press('ArrowUp');
    await page.getByRole('menuitem', { name: 'Remove' }).press('Enter');
    await expect(said(page)).toHaveText('Removed Report tags.');
    await expect(button(page, 'Undo')).toBeFocused();
    if (isUndone) await page.keyboard.press('Enter');
  }
  await button(page, 'Add widget').press('Enter');
  await expect(page.getByRole('dialog')).not.toContainText('CVE');
  await page.getByRole('button', { name: /^Totals/ }).press('Enter');
  await expect(said(page)).toHaveText('Added Totals at the end.');

  await reloadOnceSaved(page, 'stat-1');
  await expect(titles(page)).toHaveText([
    ...['Since your last visit', 'Recently published', 'Service information', 'Latest reports'],
    ...['Reports over time', 'Latest indicators', 'Latest in My Reports', 'Totals'],
  ]);
  await expect(widget(page, 'Latest reports').getByRole('listitem')).toHaveCount(6);
});

test('a widget is dragged, resized and set up with the pointer', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.setViewportSize({ width: 1440, height: 1000 });
  await open(page);
  await button(page, 'Arrange').click();
  await drag(page, button(page, 'Move Exposure'), { x: 450, y: 40 });
  await expect(titles(page).nth(2)).toHaveText('Exposure');
  await drag(page, button(page, 'Resize Exposure'), { x: 400, y: -96 });
  await expect(said(page)).toHaveText('Exposure is 8 columns wide and 5 rows high.');

  await button(page, 'Options for CVEs over time').click();
  await page.getByRole('menuitem', { name: 'Settings' }).click();
  await page.getByRole('button', { name: /Group by/ }).click();
  await page.getByRole('option', { name: 'severity' }).click();
  await button(page, 'Save').click();
  const chart = widget(page, 'CVEs by severity');
  await button(chart, 'Date: All time').click();
  await button(page, 'Last 3 months').click();
  await reloadOnceSaved(page, String.raw`\"LAST_3_MONTHS\",\"by\":\"severity\"`);
  await expect(chart.getByRole('link', { name: /^Critical/ })).toHaveAttribute(
    'href',
    '/cves?filter=severity:CRITICAL&date=LAST_3_MONTHS',
  );
});

test('unreadable preferences give the default, and a failed save keeps the layout', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/502/);
  await signInAs('utilityConsumer');
  const query = 'mutation { createDashboard(preferences: "[1]") { id } }';
  await page.request.post('/api/graphql', { data: { query } });
  await open(page);
  await expect(page.getByText('Your saved layout could not be read')).toBeVisible();

  await page.route('**/api/graphql', (route) => route.fulfill({ status: 502 }));
  await button(page, 'Options for Exposure').click();
  await page.getByRole('menuitem', { name: 'Move earlier' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('was not saved');
  await page.unroute('**/api/graphql');
  await button(page.getByRole('main'), 'Retry').click();
  await reloadOnceSaved(page, 'exposure-1');
  await expect(titles(page).first()).toHaveText('Exposure');
});

test('has its heading and a skeleton while the layout loads', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/api/graphql', (route) =>
      /\bdashboard\s*{/.test(route.request().postData() ?? '')
        ? resolve(() => route.continue())
        : route.continue(),
    );
  });
  await page.goto('/help');
  await mainMenu(page).getByRole('link', { name: 'Dashboard' }).click();
  const release = await held;
  const heading = page.getByRole('heading', { level: 1, name: 'Dashboard' });
  await expect(heading).toBeFocused();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await release();
  await expect(page.getByRole('button', { name: 'Add widget' })).toBeVisible();
  await expect(heading).toBeFocused();
});
