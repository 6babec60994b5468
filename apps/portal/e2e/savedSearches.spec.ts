import type { Locator, Page, Route } from '@playwright/test';
import { expect, expectAccessible, test, toasts } from './harness';
import { leavePortal } from './harness/network';
import { resultCount, searchBox, searchFor } from './harness/search';

const API = '/api/saved-searches';

const panel = (page: Page): Locator => page.getByRole('navigation', { name: 'Saved searches' });
const choice = (page: Page, name: string): Locator => panel(page).getByRole('link', { name });
const active = (page: Page): Locator => panel(page).locator('[aria-current]');
const saveButton = (page: Page): Locator => page.getByRole('button', { name: 'Save search' });
const field = (page: Page, name: string): Locator => page.getByRole('textbox', { name });
const rows = (page: Page): Locator => page.getByRole('article');
const fail = (route: Route): Promise<void> => route.fulfill({ status: 500 });

async function seed(page: Page, list: string, name: string, term = 'ransomware'): Promise<string> {
  const data = { search_name: name, search_term: term };
  const reply = await page.request.post(`${API}/${list}`, { data });
  await expect(reply).toBeOK();
  return ((await reply.json()) as { id: string }).id;
}

async function submit(page: Page, name: string): Promise<void> {
  await field(page, 'Search Name').fill(name);
  await field(page, 'Search Name').press('Enter');
}

async function deleteSearch(page: Page, name: string, answer = 'Delete'): Promise<void> {
  await page.getByRole('button', { name: `Options for ${name}` }).click();
  await page.getByRole('dialog', { name }).getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: answer }).click();
}

// The server is shared with other tests.
test.afterEach(async ({ page }) => {
  for (const list of ['reports', 'myReports', 'actors', 'sightings', 'cves']) {
    const reply = await page.request.get(`${API}/${list}?counts=false`);
    const searches = reply.ok() ? ((await reply.json()) as { id: string; type: string }[]) : [];
    for (const { id } of searches.filter(({ type }) => type === 'user'))
      await expect(await page.request.delete(API, { form: { id } })).toBeOK();
  }
});

for (const [account, path, all, search] of [
  ['hospitalConsumer', '/documents', 'All Reports', 'filter=tlp:CLEAR&date=LAST_YEAR'],
  ['CNTNT', '/my-reports/documents', 'All Reports', 'q=the&from=2020-01-01'],
  ['CNTRBR', '/actors', 'All Actors', 'filter=priority:High'],
  ['ORGADM', '/sightings', 'All Sightings', 'filter=infection_confidence:High'],
  ['GLBADM', '/cves', 'All CVEs', 'q=remote&filter=severity:Critical'],
] as const) {
  test(`${account} saves, selects and deletes a search at ${path}`, async ({ page, signInAs }) => {
    await signInAs(account);
    await page.goto(`${path}?${search}`);
    const count = (await resultCount(page)).toLocaleString('en');
    expect(count).not.toBe('0');
    await saveButton(page).click();
    await submit(page, 'Watch');
    await expect(active(page)).toHaveText(`Watch ${count}`);
    await expect(saveButton(page)).toBeDisabled();

    await choice(page, all).click();
    await expect(page).toHaveURL(path);
    await expect(active(page)).toContainText(all);
    await expect(saveButton(page)).toBeDisabled();

    await choice(page, 'Watch').click();
    await expect(page).toHaveURL(new RegExp(`\\?${search}&savedSearchId=`));
    await page.reload();
    await expect(active(page)).toHaveText(`Watch ${count}`);

    await deleteSearch(page, 'Watch');
    await expect(page).toHaveURL(path);
    await expect(active(page)).toContainText(all);
    await expect(panel(page)).not.toContainText(/Watch|was deleted/);
  });
}

test('a new search ends the selection, and Back restores it', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto(`/documents?savedSearchId=${await seed(page, 'reports', 'Extortion')}`);
  await expect(searchBox(page)).toHaveValue('ransomware');
  await expect(active(page)).toContainText('Extortion');
  await expectAccessible(page);
  await searchFor(page, 'phishing');
  await expect(saveButton(page)).toBeEnabled();
  await expect(active(page)).toHaveCount(0);
  await page.goBack();
  await expect(active(page)).toContainText('Extortion');
  await deleteSearch(page, 'Extortion', 'Cancel');
  await page.reload();
  await expect(active(page)).toContainText('Extortion');
});

test('a search that is not the user’s falls back to the default', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  const id = await seed(page, 'reports', 'Private');
  await signInAs('ORGADM');
  await page.goto(`/documents?q=ransomware&savedSearchId=${id}`);
  await expect(page).toHaveURL('/documents');
  await expect(active(page)).toContainText('All Reports');
  await expect(panel(page)).not.toContainText('Private');
  await choice(page, 'Run its search anyway').click();
  await expect(page).toHaveURL('/documents?q=ransomware');
  await leavePortal(page);
  await signInAs('CNTNT');
});

test('a missing search with no matches falls back at /documents', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await seed(page, 'reports', 'Another');
  await page.goto('/documents?q=x1&savedSearchId=gone');
  await expect(active(page)).toContainText('All Reports');
  await expect(panel(page)).toContainText('That saved search was deleted or is not yours.');
  await expect(rows(page)).toHaveCount(10);
});

test('Favourited Reports follows the stars', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/my-reports/documents');
  const star = rows(page)
    .first()
    .getByRole('button', { name: /favourite/i });
  await expect(choice(page, 'Favourited Reports, 0 matches')).toBeVisible();
  await star.click();
  await choice(page, 'Favourited Reports, 1 match').click();
  await expect(rows(page)).toHaveCount(1);
  await star.click();
  await expect(active(page)).toHaveText('Favourited Reports 0');
});

test('each problem is named, and what was typed stays', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 400/);
  await signInAs('CNTNT');
  await page.goto('/documents?q=ransomware');
  await expect(choice(page, 'All Reports')).toBeVisible();
  await seed(page, 'reports', 'From another window');
  await saveButton(page).click();
  const taken = 'Saved search name already exists. Please specify a different name.';
  for (const [name, term, message] of [
    ['', 'loader', 'Search Name required.'],
    [
      'x'.repeat(101),
      'loader',
      'Saved search name exceeds 100 characters. Please specify a shorter name.',
    ],
    ['all reports', 'loader', taken],
    ['Fine', '', 'Search Term required.'],
    ['Fine', '(loader', 'Your search term was invalid and could not be parsed.'],
    ['From another window', 'loader', taken],
  ] as const) {
    await field(page, 'Search Term').fill(term);
    await submit(page, name);
    await expect(page.getByRole('dialog')).toContainText(message);
    await expect(field(page, 'Search Name')).toHaveValue(name);
    await expect(field(page, 'Search Term')).toHaveValue(term);
  }
  await expectAccessible(page);
});

test('the sixteenth CVE search is refused', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  for (let index = 1; index <= 15; index++) await seed(page, 'cves', `Search ${index}`);
  await page.goto('/cves?q=remote');
  await saveButton(page).click();
  await submit(page, 'One more');
  await expect(page.getByRole('dialog')).toContainText(
    'Only 15 saved searches are allowed. Please delete an existing CVEs saved search to add a new CVEs saved search.',
  );
});

test('rows and names do not wait for the counts', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.route('**/batch-count', () => {});
  const asked = page.waitForRequest('**/batch-count');
  await page.goto('/documents');
  await asked;
  await expect(rows(page)).toHaveCount(10);
  await expect(active(page)).toHaveAccessibleName('All Reports');
});

test('a search that is saved before the first counts arrive gets its own', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.route('**/batch-count', () => {}, { times: 1 });
  const asked = page.waitForRequest('**/batch-count');
  await page.goto('/actors?filter=priority:High');
  await asked;
  const count = await resultCount(page);
  await saveButton(page).click();
  await submit(page, 'Early');
  await expect(active(page)).toHaveText(`Early ${count}`);
});

test.describe('failures', () => {
  test.beforeEach(async ({ signInAs, allowConsoleErrors }) => {
    allowConsoleErrors(/status of 500/);
    await signInAs('utilityConsumer');
  });

  test('loading', async ({ page }) => {
    await page.route(`**${API}/reports?*`, fail, { times: 1 });
    await page.goto('/documents');
    await expect(toasts(page)).toContainText('Unable to retrieve report saved searches.');
    await expect(rows(page).first()).toBeVisible();
    await panel(page).getByRole('button', { name: 'Retry' }).click();
    await expect(active(page)).toContainText('All Reports');
  });

  test('the notify switch moves back, and is stored on the next try', async ({ page }) => {
    await seed(page, 'sightings', 'Grid', 'energy');
    await page.route(`**${API}/notification`, fail, { times: 1 });
    await page.goto('/sightings');
    await page.getByRole('button', { name: 'Options for Grid' }).click();
    await page.getByText('Notify on new matches').click();
    await expect(toasts(page)).toContainText(
      'Notification cannot be updated as the server is temporarily unavailable. Please try again later.',
    );
    await expect(page.getByRole('switch')).not.toBeChecked();
    const stored = page.waitForResponse(`**${API}/notification`);
    await page.getByText('Notify on new matches').click();
    await stored;
    await page.reload();
    await page.getByRole('button', { name: 'Options for Grid' }).click();
    await expect(page.getByRole('switch')).toBeChecked();
  });

  test('deleting', async ({ page }) => {
    await seed(page, 'actors', 'Crews');
    await page.route(`**${API}`, fail);
    await page.goto('/actors');
    await deleteSearch(page, 'Crews');
    await expect(toasts(page)).toContainText(
      'Search could not be deleted as the server is temporarily unavailable. Please try again later.',
    );
    await expect(choice(page, 'Crews')).toBeVisible();
  });

  for (const [what, path, message] of [
    ['saving', `${API}/reports`, 'The server is temporarily unavailable. Please try again later.'],
    [
      'no user',
      '/api/user/detail/',
      'User ID is null, unable to save your search to past searches.',
    ],
  ] as const) {
    test(what, async ({ page }) => {
      await page.route(`**${path}`, fail);
      await page.goto('/documents?q=ransomware');
      await saveButton(page).click();
      await submit(page, 'Kept');
      await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(message);
      await expect(field(page, 'Search Name')).toHaveValue('Kept');
    });
  }
});
