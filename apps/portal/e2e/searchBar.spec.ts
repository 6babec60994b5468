import { expect, expectAccessible, test } from './harness';
import { leavePortal } from './harness/network';
import { choose, resultCount, scopeButton, searchBox, searchFor } from './harness/search';

const UNPARSED = 'Your search term was invalid and could not be parsed.';
const SECTION_AT: Record<string, string> = {
  '/documents': 'reports',
  '/my-reports/documents': 'myReports',
  '/actors': 'actors',
  '/sightings': 'sightings',
  '/sigs_checker': 'iocs',
  '/cves': 'cves',
};
const addresses = (count: number): string =>
  Array.from({ length: count }, (_, index) => `192.0.2.${index + 16}`).join('\n');

for (const [account, scopes] of [
  ['CNTNT', ['All', 'Reports', 'My Reports', 'Actors', 'Sightings', 'IOCs', 'AI Search', 'CVE']],
  ['hospitalConsumer', ['All', 'Reports', 'My Reports', 'IOCs', 'AI Search']],
] as const) {
  test(`offers ${account} the scopes that are permitted`, async ({ page, signInAs }) => {
    await signInAs(account);
    await page.goto('/');
    await expect(scopeButton(page)).toHaveText('All');
    await scopeButton(page).click();
    await expect(page.getByRole('option')).toHaveText(scopes);
  });
}

test('is hidden from account management', async ({ page, signInAs }) => {
  await signInAs('ORGACCTMNGMT');
  await page.goto('/');
  // The page has a search of its own, for users.
  await expect(page.getByRole('main').getByRole('search')).toBeVisible();
  await expect(page.getByRole('banner').getByRole('button', { name: /^User menu/ })).toBeVisible();
  await expect(page.getByRole('search')).toHaveCount(1);
});

test('leads each scope to its area, and follows the route back', async ({ page, signInAs }) => {
  await signInAs('GLBADM');
  await page.goto('/');
  for (const [scope, address] of [
    ['Reports', '/documents?q=stoat'],
    ['My Reports', '/my-reports/documents?q=stoat'],
    ['Actors', '/actors?q=stoat'],
    ['Sightings', '/sightings?q=stoat'],
    ['IOCs', '/sigs_checker?q=stoat'],
    ['AI Search', '/ai_search'],
    ['CVE', '/cves?q=stoat'],
  ] as const) {
    await choose(scopeButton(page), scope);
    await searchBox(page).fill('stoat');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(page).toHaveURL(address);
    await expect(page.getByRole('tab', { selected: true })).toHaveText(
      new RegExp(scope.replace(/s$/, ''), 'i'),
    );
  }
  await page.goBack();
  await expect(scopeButton(page)).toHaveText('AI Search');
  await expect(searchBox(page)).toHaveValue('stoat');
});

test('refuses a bad term, marks the place and keeps the text', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  await page.goto('/search');
  const alert = page.getByRole('search').getByRole('alert');
  for (const [term, message, place] of [
    ['loader (v2', `${UNPARSED}This bracket is never closed.`, '('],
    ['a AND', UNPARSED, 'AND'],
    ['"open', UNPARSED, '"open'],
    ['colour:red', 'Valid fields: title, id, filename', 'colour:red'],
    ['date:31/12/2026', 'Date format is incorrect.', 'date:31/12/2026'],
  ] as const) {
    await searchFor(page, term);
    await expect(alert).toContainText(message);
    await expect(alert.locator('mark')).toHaveText(place);
    await expect(searchBox(page)).toHaveValue(term);
  }
  await expectAccessible(page);
  await searchFor(page, ' a ');
  await expect(alert).toHaveText('The keyword must be at least 2 characters.');
  await expect(page).toHaveURL('/search');

  await page.keyboard.press('Escape');
  await expect(alert).toHaveCount(0);
  await expect(searchBox(page)).toHaveAttribute('aria-invalid', 'true');
  await choose(scopeButton(page), 'Actors');
  await expect(searchBox(page)).toHaveAttribute('aria-invalid', 'false');
});

test('limits a pasted list, and keeps it out of the URL', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/search');
  await searchFor(page, addresses(201));
  await expect(page.getByText('More than 200 IOCs are included.')).toBeVisible();

  await searchFor(page, addresses(200));
  await expect(page.getByRole('main').getByText('Only first 45 IOCs are included.')).toBeVisible();
  await expect(page).toHaveURL('/search');
  await page.getByRole('button', { name: 'Look them all up' }).click();
  await expect(page).toHaveURL('/sigs_checker');
  expect(await resultCount(page)).toBeGreaterThan(50);

  await page.reload();
  await expect(searchBox(page)).toHaveValue(addresses(200).replaceAll('\n', ' '));
  const first = await page.getByRole('rowheader').first().innerText();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByRole('rowheader').first()).not.toHaveText(first, { useInnerText: true });
});

test('suggests a field, then its values', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.goto('/documents');
  await searchBox(page).pressSequentially('act');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.type('tall');
  const option = page.getByRole('option', { name: /^Tallow Godwit/ });
  await expect(page.getByRole('option')).toHaveCount(1);
  await expectAccessible(page);
  const promised = Number(/\d+$/.exec(await option.innerText())?.[0]);
  await option.click();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/documents?q=actor:tallow-godwit');
  await expect.poll(() => resultCount(page)).toBe(promised);
});

test('lists the fields of the scope in its help', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/sightings');
  await page.getByRole('button', { name: 'Search help' }).click();
  const help = page.getByRole('dialog', { name: 'Search help' });
  await expect(help.getByText('date_added_from', { exact: true })).toBeVisible();
  await expect(help.getByText('filename')).toHaveCount(0);
  await expectAccessible(page);
  await help.getByRole('button', { name: /^org_country:Germany/ }).click();
  await expect(page).toHaveURL(/q=org_country:Germany/);
});

for (const path of ['/search', ...Object.keys(SECTION_AT)]) {
  test(`each example at ${path} finds something in the sample`, async ({ page, signInAs }) => {
    await signInAs('CNTNT');
    await page.goto(path);
    await page.getByRole('button', { name: 'Search help' }).click();
    const examples = page.getByRole('dialog', { name: 'Search help' }).locator('button[dir=ltr]');
    await expect(examples.first()).toBeVisible();
    const section = SECTION_AT[path];
    for (const term of await examples.allInnerTexts()) {
      const sections = section ? [section] : Object.values(SECTION_AT);
      const counts = sections.map((name) => `${name} { totalCount }`).join(' ');
      const query = `query ($term: String) { federatedSearch(searchTerm: $term) { ${counts} } }`;
      const reply = await page.request.post('/api/graphql', {
        data: { query, variables: { term } },
      });
      expect(await reply.text(), term).toMatch(/"totalCount":[1-9]/);
    }
  });
}

test('offers recent searches to their own user, until logout', async ({ page, signInAs }) => {
  const recent = page.getByRole('option', { name: 'wick4shell All' });
  await signInAs('CNTNT');
  await page.goto('/search');
  await searchFor(page, 'wick4shell');
  await page.goto('/search');
  await searchBox(page).click();
  await recent.click();
  await expect(page).toHaveURL('/search?q=wick4shell');

  await leavePortal(page);
  await signInAs('utilityConsumer');
  await page.goto('/search');
  await searchFor(page, 'stoat');
  await searchBox(page).fill('');
  await expect(page.getByRole('option')).toHaveText(['stoat All']);

  await page.goto('/logout');
  await page.waitForURL('/login');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/stoat|wick4shell/);
});
