import { expect, expectAccessible, test } from './harness';
import { expectCount, searchBox, searchFor } from './harness/search';

test('starts from examples, and finds each kind of record', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/search');
  await page.getByRole('button', { name: 'log4j' }).click();
  const reports = page.getByRole('region', { name: 'Reports', exact: true });
  await expect(reports.locator('mark').first()).toHaveText(/log4j/i);
  await expect(page.getByRole('link', { name: 'CVE-2099-1001' })).toHaveAttribute(
    'href',
    '/cve/CVE-2099-1001',
  );
  await expect(page.getByRole('button', { name: 'Sightings 0' })).toBeDisabled();

  await searchFor(page, 'Fancy Bear');
  await expect(page.getByRole('region', { name: 'Actors' })).toContainText('Mummer Godwit');
  await expectAccessible(page);
});

test('limits the rows, and leads to as many as its badge says', async ({ page, signInAs }) => {
  await signInAs('GLBADM');
  await page.goto('/search?q=stoat OR kev:true');
  const section = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(section('Reports').getByRole('article')).toHaveCount(4);
  await expect(section('Actors').getByRole('article')).toHaveCount(3);
  await expect(section('CVEs').getByRole('article')).toHaveCount(4);
  await expect(section('Sightings').locator('tbody tr')).toHaveCount(5);
  await expectAccessible(page);

  const badge = page
    .getByRole('navigation', { name: 'Result types' })
    .getByRole('button', { name: /^Actors/ });
  const count = Number((await badge.innerText()).replace(/\D/g, ''));
  await section('Actors').getByRole('link', { name: 'View more results' }).click();
  await expect(page).toHaveURL('/actors?q=stoat');
  await expectCount(page, count);
});

test('puts the very thing asked for above what mentions it', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/search');
  for (const [term, section] of [
    ['Tallow Godwit', 'Actors'],
    ['203.0.113.42', 'IOCs'],
    ['CVE-2099-1001', 'CVEs'],
    ['godwit', 'Reports'],
  ] as const) {
    await searchFor(page, term);
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText(section);
  }
});

test('shows a defanged address with its report and actor', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  await page.goto('/search');
  await searchFor(page, '203.0.113[.]42');
  const table = page.getByRole('table', { name: 'Indicators' });
  await expect(table.getByRole('columnheader')).toHaveText([
    'Signature',
    'Report',
    'Source',
    'Date',
    'Priority',
    'Confidence',
    'Actor(s)',
  ]);
  const row = table.getByRole('row', { name: /exploiting Wick4Shell/ });
  await expect(row).toContainText('Searched as 203.0.113[.]42');
  await expect(row.getByRole('link', { name: 'Tallow Godwit', exact: true })).toHaveAttribute(
    'href',
    '/actor/tallow-godwit',
  );
  await expectAccessible(page);
  await row.getByRole('link', { name: '203[.]0[.]113[.]42' }).click();
  await expect(page).toHaveURL(/\/document\//);
});

test('shows a narrow subscription only its own sections', async ({ page, signInAs }) => {
  await signInAs('hospitalConsumer');
  await page.goto('/search?q=203.0.113.42');
  const types = page.getByRole('navigation', { name: 'Result types' });
  await expect(types.getByRole('button')).toHaveText([/^Reports/, /^My Reports/, /^IOCs/]);
  await page.getByRole('button', { name: '203[.]0[.]113[.]42', exact: true }).first().click();
  await expect(
    page.getByText("You don't have enough permission to view this IOC event."),
  ).toBeVisible();
  await expect(page.locator('a[href^="/actor/"]')).toHaveCount(0);
});

test('says when nothing is found', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/search?q=nope.example');
  await expect(page.getByText('No results were found for your search')).toBeVisible();
  await page.getByRole('tab', { name: 'IOC Search' }).click();
  await expect(page.getByText('Search IOCs to get started')).toBeVisible();
  await searchFor(page, 'nope.example');
  await expect(page.getByText('No matched signatures found')).toBeVisible();
});

test('turns the bar red on a failure, and recovers', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/502/);
  await signInAs('CNTNT');
  await page.goto('/search');
  await expect(searchBox(page)).toBeVisible();
  await page.route('**/api/graphql', (route) => route.fulfill({ status: 502 }));
  await searchFor(page, 'stoat');
  await expect(page.getByText('The server is temporarily unavailable.')).toBeVisible();
  await expect(searchBox(page)).toHaveAttribute('aria-invalid', 'true');
  await expect(searchBox(page)).toHaveValue('stoat');

  await page.unroute('**/api/graphql');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('region', { name: 'Actors' })).toBeVisible();
  await expect(searchBox(page)).toHaveAttribute('aria-invalid', 'false');
});

test('explains a bookmark that cannot be parsed, and shows no rows', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  for (const path of ['/search', '/documents']) {
    await page.goto(`${path}?q=loader%20(v2`);
    await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be parsed');
    await expect(searchBox(page)).toHaveAttribute('aria-invalid', 'true');
    await expect(page.getByRole('article')).toHaveCount(0);
  }
});
