import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './harness';
import { leavePortal } from './harness/network';
import {
  choose,
  countOf,
  expectCount,
  resultCount,
  searchBox,
  searchFor,
  tick,
} from './harness/search';

for (const account of ['GLBADM', 'hospitalConsumer'] as const) {
  test(`${account} filters reports, and Back, Forward and reload restore it`, async ({
    page,
    signInAs,
  }) => {
    await signInAs(account);
    await page.goto('/documents');
    const all = await resultCount(page);
    const finance = page.getByRole('checkbox', { name: /^Finance/ });
    const promised = await countOf(finance);
    expect(promised).toBeLessThan(all);
    await tick(finance);
    await expectCount(page, promised);
    await expectAccessible(page);

    await searchFor(page, 'wick4shell');
    await expect(page).toHaveURL('/documents?q=wick4shell&filter=sector:Finance');
    await expect(page.locator('article mark').first()).toHaveText('Wick4Shell');
    await page.reload();
    await expect(finance).toBeChecked();
    await expect(searchBox(page)).toHaveValue('wick4shell');

    await page.goBack();
    await expect(searchBox(page)).toHaveValue('');
    await expectCount(page, promised);
    await page.goForward();
    await page.getByRole('button', { name: 'Remove Sector: Finance' }).click();
    await expect(page).toHaveURL('/documents?q=wick4shell');

    await page.getByRole('article').getByRole('button', { name: 'Tallow Godwit' }).first().click();
    await expect(page.getByRole('button', { name: 'Remove Actor: Tallow Godwit' })).toBeVisible();
    await page.getByRole('button', { name: 'Clear search' }).click();
    await expect(page).toHaveURL('/documents');
    await expectCount(page, all);
  });
}

test('sorts, pages and changes display', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/documents');
  const sort = page.getByRole('button', { name: 'Sort by' });
  const days = page.locator('article time');
  await expect(days).toHaveCount(10);
  const newest = await days.allInnerTexts();
  expect(newest).toEqual(newest.toSorted().reverse());

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();
  await choose(page.getByRole('button', { name: 'Results per page' }), '25 per page');
  await expect(page).toHaveURL('/documents?size=25');
  await expect(days).toHaveCount(25);

  await searchFor(page, 'stoat');
  await expect(sort).toHaveText('Relevance');
  await choose(sort, 'Date ascending');
  await searchFor(page, 'godwit');
  await expect(page).toHaveURL('/documents?q=godwit&sort=oldest&size=25');
  await expect(async () => {
    const oldest = await days.allInnerTexts();
    expect(oldest).toEqual(oldest.toSorted());
  }).toPass();

  await page.getByRole('radio', { name: 'Table' }).click();
  await expect(page.getByRole('columnheader')).toContainText(['Report', 'Date Added', 'Tags']);
  await expectAccessible(page);
});

test('keeps the old rows while new ones load', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  await page.goto('/documents');
  await expect(page.getByRole('article')).toHaveCount(10);
  await page.route('**/api/graphql', () => {});
  await tick(page.getByRole('checkbox', { name: /^Finance/ }));
  await expect(page.locator('[aria-busy=true] article')).toHaveCount(10);
  const overtaken = page.waitForEvent('requestfailed');
  await tick(page.getByRole('checkbox', { name: /^Europe/ }));
  expect((await overtaken).failure()?.errorText).toContain('ABORTED');
});

test('makes the best of a damaged address', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/actors?page=999&size=7&sort=x&view=x&from=2026-02-30&filter=colour:red');
  await expect(page).toHaveURL('/actors?page=3');
  await expect(page.getByRole('article').first()).toBeVisible();
});

test('filters by date, and offers a way out of no match', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.goto('/documents');
  const all = await resultCount(page);
  const dates = page.getByRole('button', { name: /^Date: / });
  await dates.click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Last week' }).click();
  await expect.poll(() => resultCount(page)).toBeLessThan(all);

  await dates.click();
  await page.getByRole('textbox', { name: 'From' }).fill('01/13/2001');
  await page.getByRole('textbox', { name: 'To', exact: true }).fill('02/03/2001');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByText('Date format is incorrect.')).toBeVisible();
  await page.getByRole('textbox', { name: 'From' }).fill('13/01/2001');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page).toHaveURL('/documents?from=2001-01-13&to=2001-03-02');
  await expect(page.getByText('No results were found for your search')).toBeVisible();
  await page.getByRole('button', { name: 'Clear filters' }).last().click();
  await expectCount(page, all);
});

test('downloads the whole result as CSV', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/sightings?q=org_country:Germany&filter=actor_class:Criminal&date=LAST_YEAR');
  const count = await resultCount(page);
  expect(count).toBeGreaterThan(10);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv.trim().split('\n')).toHaveLength(count + 1);
});

test('gives each organisation its own My Reports', async ({ page, signInAs }) => {
  const titlesOf = async (account: 'CNTNT' | 'utilityConsumer'): Promise<string[]> => {
    await leavePortal(page);
    await signInAs(account);
    await page.goto('/my-reports/documents');
    const links = page.getByRole('article').getByRole('heading').getByRole('link');
    await expect(links.first()).toHaveAttribute('href', /^\/my-reports\/document\//);
    return links.allInnerTexts();
  };
  const [bank, utility] = [await titlesOf('CNTNT'), await titlesOf('utilityConsumer')];
  expect(bank.filter((title) => utility.includes(title))).toEqual([]);
});

test('finds an actor by alias, and shows the whole card', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  await page.goto('/actors');
  await expect(page.getByRole('button', { name: 'Sort by' })).toHaveText('Priority');
  await searchFor(page, 'hempknot');
  const card = page.getByRole('article');
  await expect(card).toHaveCount(1);
  await expect(card.getByRole('heading')).toHaveText('Gallows Stoat');
  await expect(card.getByRole('term')).toHaveText([
    'Priority',
    'Origin',
    'Type',
    'First seen',
    'Last updated',
    'Aliases',
  ]);
  await expect(card).toContainText('derived');
  await expect(card.locator('mark')).toHaveText('Hempknot');
  await expectAccessible(page);
});

test('filters CVEs', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/cves?view=table');
  const exploited = page.getByRole('checkbox', { name: /^Known exploited/ });
  const promised = await countOf(exploited);
  await tick(exploited);
  await expectCount(page, promised);
  await expect(page.locator('tbody tr').filter({ hasNotText: 'Known exploited' })).toHaveCount(0);
  await expectAccessible(page);
  await searchFor(page, 'nonesuch');
  await expect(page.getByText('No matching CVE found')).toBeVisible();
});

test('fits a phone, with the filters behind a button', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of ['/search?q=stoat', '/sightings', '/actors', '/documents']) {
    await page.goto(path);
    await expect(page.getByRole('link', { name: /Stoat/ }).first()).toBeVisible();
    const overflow = await page
      .locator('[data-page]')
      .evaluate((scroller) => scroller.scrollWidth - scroller.clientWidth);
    expect(overflow, path).toBe(0);
  }
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await page.getByRole('button', { name: 'Filters' }).click();
  await tick(page.getByRole('checkbox', { name: /^Finance/ }));
  await expect(page).toHaveURL('/documents?filter=sector:Finance');
});
